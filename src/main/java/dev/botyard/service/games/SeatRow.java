package dev.botyard.service.games;

import dev.botyard.platform.RowMapping;
import dev.botyard.service.players.Player;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A row of {@code seat}: who sits there, and what they have written for the open turn. */
@Entity
@Table(name = "seat")
class SeatRow {
    static final RowMapping<SeatRow> MAPPING = new RowMapping<>(SeatRow.class, "game_id = ? and seat = ?");

    @Embeddable
    record Key(long gameId, int seat) {}

    @EmbeddedId
    Key id;

    boolean reserved;
    int score;

    @Nullable
    Long playerId;

    @Column(updatable = false)
    @Nullable
    String bot;

    @RowMapping.Large
    @Nullable
    String draft;

    @Nullable
    Long draftRevision;

    @Nullable
    String submission;

    SeatRow() {}

    SeatRow(long gameId, int seat) {
        this.id = new Key(gameId, seat);
    }

    int number() {
        return id.seat();
    }

    boolean isOpen() {
        return playerId == null && bot == null;
    }

    boolean isHeldBy(Player player) {
        return !reserved && isFor(player);
    }

    boolean isReservedFor(Player player) {
        return reserved && isFor(player);
    }

    private boolean isFor(Player player) {
        return playerId != null && playerId == player.rowId();
    }
}
