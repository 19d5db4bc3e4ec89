package dev.botyard.service.play.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import dev.botyard.platform.db.RowMapping;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.Visibility;
import dev.botyard.service.players.Player;
import jakarta.persistence.Column;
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

/** A row of {@code game}; the migration explains its columns. A new column needs only a field here. */
@Entity
@Table(name = "game")
public class GameRow {
    static final RowMapping<GameRow> MAPPING = new RowMapping<>(GameRow.class, "id = ?");

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    @Column(updatable = false)
    UUID publicId;

    @Column(updatable = false)
    public long hostId;

    @Column(updatable = false)
    public String type;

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
    public Competition competition;

    @Column(updatable = false)
    public String seed;

    @Column(updatable = false)
    public int firstTurn;

    @Column(updatable = false)
    Instant createdAt;

    @Column(updatable = false)
    public @Nullable String metadata;

    /** Set by {@link FeedWriter}'s statements, so it is up to date from the next read on. */
    @Column(updatable = false)
    boolean hasApp;

    @Enumerated(EnumType.STRING)
    public Status status;

    public long version;
    long revision;
    public int turn;
    public int playedTurn;

    public String position;

    Instant touchedAt;
    public int wakeFailures;

    @Nullable
    public Instant startedAt;

    @Nullable
    Instant finishedAt;

    @Nullable
    public Instant deadline;

    @Nullable
    Instant expiresAt;

    @Nullable
    public Instant wakeAt;

    @Nullable
    String endReason;

    @Nullable
    Integer winner;

    @Nullable
    String errorCode;

    @Nullable
    String errorDetail;

    @Nullable
    Integer errorLine;

    @Nullable
    Integer errorColumn;

    GameRow() {}

    GameRow(NewGame game, Player host, @Nullable Competition competition, String position, Instant now) {
        this.publicId = UUID.randomUUID();
        this.hostId = host.rowId();
        this.type = game.module().type();
        this.format = GameCodec.FORMAT;
        this.visibility = game.visibility();
        this.custom = game.custom();
        this.competition = competition;
        this.seed = game.seed().text();
        this.firstTurn = game.start().turn();
        this.createdAt = now;
        this.metadata = game.metadata().write();
        this.status = Status.WAITING;
        this.turn = firstTurn;
        this.playedTurn = firstTurn - 1;
        this.position = position;
        this.touchedAt = now;
    }

    /** The script's fault that ended the game. */
    @Nullable
    Message scriptError() {
        if (errorCode == null) {
            return null;
        }
        Location at = new Location(requireNonNull(errorLine), requireNonNull(errorColumn));
        return Message.inSource(errorCode, requireNonNull(errorDetail), at);
    }

    void recordScriptError(Message error) {
        Location at = requireNonNullElse(error.at(), Location.START);
        errorCode = error.code();
        errorDetail = error.detail();
        errorLine = at.line();
        errorColumn = at.column();
    }
}
