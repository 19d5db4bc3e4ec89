package dev.botyard.service.games;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import dev.botyard.service.players.Player;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of {@code game}; the migration explains its columns. */
@Entity
@Table(name = "game")
class GameRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(updatable = false)
    UUID publicId;

    @Column(updatable = false)
    long hostId;

    @Column(updatable = false)
    String type;

    @Column(updatable = false)
    int format;

    @Column(updatable = false)
    @Enumerated(EnumType.STRING)
    Visibility visibility;

    @Column(updatable = false)
    boolean custom;

    @Column(updatable = false)
    @Enumerated(EnumType.STRING)
    @Nullable
    Competition competition;

    @Column(updatable = false)
    String seed;

    @Column(updatable = false)
    int firstTurn;

    @Column(updatable = false)
    Instant createdAt;

    @Enumerated(EnumType.STRING)
    Status status;

    long version;
    long revision;
    int turn;
    int playedTurn;
    String position;
    Instant touchedAt;
    int wakeFailures;

    @Nullable
    Instant startedAt;

    @Nullable
    Instant finishedAt;

    @Nullable
    Instant deadline;

    @Nullable
    Instant expiresAt;

    @Nullable
    Instant wakeAt;

    @Nullable
    String endReason;

    @Nullable
    Integer winner;

    @Embedded
    @Nullable
    ScriptError error;

    /** The fault that ended a game. */
    @Embeddable
    record ScriptError(String errorCode, String errorDetail, Integer errorLine, Integer errorColumn) {
        static ScriptError of(Message error) {
            Location at = requireNonNullElse(error.at(), Location.START);
            return new ScriptError(error.code(), error.detail(), at.line(), at.column());
        }

        Message toMessage() {
            return Message.inSource(errorCode, errorDetail, new Location(errorLine, errorColumn));
        }
    }

    GameRow() {}

    GameRow(NewGame game, Player host, @Nullable Competition competition, String position, Instant now) {
        this.publicId = UUID.randomUUID();
        this.hostId = host.rowId();
        this.type = game.game().type();
        this.format = GameCodec.FORMAT;
        this.visibility = game.visibility();
        this.custom = game.custom();
        this.competition = competition;
        this.seed = game.seed().text();
        this.firstTurn = game.start().turn();
        this.createdAt = now;
        this.status = Status.WAITING;
        this.turn = firstTurn;
        this.playedTurn = firstTurn - 1;
        this.position = position;
        this.touchedAt = now;
    }
}
