package dev.botyard.service.play.store;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;

/** A row of {@code checkpoint}: the position as a turn opened. */
@Entity
@Table(name = "checkpoint")
@Immutable
class CheckpointRow {
    @Embeddable
    record Key(long gameId, int turn) {}

    @EmbeddedId
    Key id;

    String position;

    CheckpointRow() {}

    CheckpointRow(long gameId, int turn, String position) {
        this.id = new Key(gameId, turn);
        this.position = position;
    }
}
