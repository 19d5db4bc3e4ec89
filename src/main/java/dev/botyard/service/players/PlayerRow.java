package dev.botyard.service.players;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of {@code player}. Other services join it for names. */
@Entity
@Table(name = "player")
class PlayerRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    UUID publicId;

    @Nullable
    String name;

    byte @Nullable [] keyHash;

    @Nullable
    Instant blockedAt;

    @Nullable
    Instant deletedAt;

    boolean app;

    PlayerRow() {}

    PlayerRow(String name, byte @Nullable [] keyHash) {
        this.publicId = UUID.randomUUID();
        this.name = name;
        this.keyHash = keyHash;
    }

    Player toPlayer() {
        return new Player(id, publicId, name, app);
    }
}
