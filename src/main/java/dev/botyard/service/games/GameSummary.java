package dev.botyard.service.games;

import dev.botyard.engine.Ending;
import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a list shows of a game. It holds no secret: an ending here has no script error. */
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
        @Nullable Ending ending) {

    /** The numbers of the seats that a viewer holds. */
    public List<Integer> seatsOf(@Nullable Player viewer) {
        return seats.stream()
                .filter(seat -> seat.isHeldBy(viewer))
                .map(Seat::number)
                .toList();
    }
}
