package dev.botyard.service.play.store;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;

/** A row of {@code script}. */
@Entity
@Table(name = "script")
@Immutable
class ScriptRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long gameId;
    byte[] digest;
    String program;

    ScriptRow() {}

    ScriptRow(long gameId, byte[] digest, String program) {
        this.gameId = gameId;
        this.digest = digest;
        this.program = program;
    }
}
