package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;

import dev.botyard.service.players.Player;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Generated;
import org.jspecify.annotations.Nullable;

/** A row of {@code entrant}. */
@Entity
@Table(name = "entrant")
@DynamicUpdate
public class EntrantRow {
    private static final int KEY_ID_BYTES = 6;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public UUID publicId;
    long contestId;

    @Enumerated(EnumType.STRING)
    public Entrant.Origin origin;

    @Nullable
    public String name;

    @Nullable
    public Long playerId;

    @Nullable
    public String bot;

    @Nullable
    public String externalId;

    /** The name that the roster gave, if the entrant has been renamed since. */
    @Nullable
    public String listedName;

    public byte @Nullable [] keyHash;

    public int entries;

    @Nullable
    public Long evaluationId;

    @Nullable
    public String practiceResult;

    @Nullable
    public String finalResult;

    public boolean finalDue;

    @Generated
    @Nullable
    Instant joinedAt;

    @Nullable
    public Integer movedInRound;

    EntrantRow() {}

    /** The caller sets a player or a bot. */
    EntrantRow(ContestRow contest, Entrant.Origin origin, String name) {
        this.publicId = UUID.randomUUID();
        this.contestId = contest.id;
        this.origin = origin;
        this.name = name;
    }

    public boolean isRemoved() {
        return name == null;
    }

    public boolean lacksFinalScore() {
        return entries > 0 && finalResult == null;
    }

    public boolean isHeldBy(@Nullable Player player) {
        return player != null && playerId != null && playerId == player.rowId();
    }

    public EntrantName toName() {
        return new EntrantName(publicId, name);
    }

    /** Tells the last key that this contest made from its earlier ones, and is no help in finding it. */
    public @Nullable String keyId() {
        return keyHash == null ? null : HexFormat.of().formatHex(keyHash, 0, KEY_ID_BYTES);
    }

    /** Only while they are not removed. */
    public Entrant toEntrant(@Nullable Player player, boolean hasContestsKey) {
        return new Entrant(
                publicId,
                requireNonNull(name),
                origin,
                player,
                bot,
                entries,
                evaluationId != null || finalDue,
                joinedAt,
                hasContestsKey ? keyId() : null);
    }
}
