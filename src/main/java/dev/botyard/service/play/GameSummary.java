package dev.botyard.service.play;

import dev.botyard.engine.Ending;
import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a list shows of a game. Its one secret is the metadata: an ending here has no script error. */
public record GameSummary(
        UUID id,
        String type,
        Status status,
        Visibility visibility,
        boolean custom,
        @Nullable Competition competition,
        long version,
        int turn,
        List<Seat> seats,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant deadline,
        @Nullable Ending ending,
        long hostRowId,
        @Nullable String storedMetadata) {
    /** Null for all but the game's creator, and if there is none. */
    public @Nullable Metadata metadataFor(@Nullable Player viewer) {
        return storedMetadata != null && viewer != null && viewer.rowId() == hostRowId
                ? Metadata.read(storedMetadata)
                : null;
    }

    /** The ending, if the seats have outcomes by it. They have none in a game that never began or was cancelled. */
    public @Nullable Ending playedEnding() {
        return startedAt == null || ending == null || ending.reason().equals("cancelled") ? null : ending;
    }

    /** The numbers of the seats that a viewer holds. */
    public List<Integer> seatsOf(@Nullable Player viewer) {
        return seats.stream()
                .filter(seat -> seat.isHeldBy(viewer))
                .map(Seat::number)
                .toList();
    }

    public boolean awaitsNobodyIn(int inTurn) {
        return status == Status.ACTIVE && turn == inTurn && awaited().isEmpty();
    }

    /** The row ids of the players who have yet to submit, or to accept an invitation. */
    public List<Long> awaited() {
        List<Long> players = new ArrayList<>();
        for (Seat seat : seats) {
            Player player = status == Status.WAITING ? seat.reservedFor() : seat.player();
            if (player != null && status != Status.FINISHED && !seat.submitted()) {
                players.add(player.rowId());
            }
        }
        return players;
    }
}
