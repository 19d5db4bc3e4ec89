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
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A row of {@code entrant}. */
@Entity
@Table(name = "entrant")
@DynamicUpdate
class EntrantRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    UUID publicId;
    long contestId;

    @Enumerated(EnumType.STRING)
    Entrant.Origin origin;

    @Nullable
    String name;

    @Nullable
    Long playerId;

    @Nullable
    String bot;

    byte @Nullable [] keyHash;

    int entries;

    @Nullable
    Long evaluationId;

    @Nullable
    String practiceResult;

    @Nullable
    String finalResult;

    boolean finalDue;

    EntrantRow() {}

    /** The caller sets a player or a bot. */
    EntrantRow(ContestRow contest, Entrant.Origin origin, String name) {
        this.publicId = UUID.randomUUID();
        this.contestId = contest.id;
        this.origin = origin;
        this.name = name;
    }

    boolean isRemoved() {
        return name == null;
    }

    boolean lacksFinalScore() {
        return entries > 0 && finalResult == null;
    }

    boolean isHeldBy(@Nullable Player player) {
        return player != null && playerId != null && playerId == player.rowId();
    }

    EntrantName toName() {
        return new EntrantName(publicId, name);
    }

    /** Only while they are not removed. */
    Entrant toEntrant(@Nullable Player player) {
        return new Entrant(
                publicId, requireNonNull(name), origin, player, bot, entries, evaluationId != null || finalDue);
    }
}
