package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Rules;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Collection;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A row of {@code contest}, and the checks on who may do what and when. */
@Entity
@Table(name = "contest")
@DynamicUpdate
public class ContestRow {
    private static final int SEED_BITS = 128;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public UUID publicId;
    public long organiserId;

    @Nullable
    public UUID classId;

    public String name;
    String type;

    @Enumerated(EnumType.STRING)
    public Contest.Status status;

    @Nullable
    String code;

    String rules;

    @Enumerated(EnumType.STRING)
    public RoundPlan.@Nullable Format format;

    @Nullable
    public Integer rounds;

    public int round;
    public int games;
    public boolean openScripts;
    public String practiceSeed;
    public String finalSeed;
    Instant createdAt;

    @Nullable
    Instant closesAt;

    @Nullable
    public Instant startedAt;

    @Nullable
    Instant finishedAt;

    ContestRow() {}

    /** The caller sets the other options. */
    ContestRow(Player organiser, NewContest wanted, Instant now) {
        publicId = UUID.randomUUID();
        organiserId = organiser.rowId();
        name = requireNonNull(wanted.options().name());
        type = wanted.type();
        rules = StoredJson.writeRules(requireNonNull(wanted.options().rules().get(type)));
        status = Contest.Status.OPEN;
        games = wanted.games();
        openScripts = wanted.openScripts();
        practiceSeed = Secrets.randomHex(SEED_BITS);
        finalSeed = Secrets.randomHex(SEED_BITS);
        createdAt = now;
    }

    public static Topic topicOf(UUID id) {
        return Topic.of("contest", id);
    }

    public boolean isFinished() {
        return status == Contest.Status.FINISHED;
    }

    public boolean ratesScripts() {
        return format == RoundPlan.Format.SCRIPTS;
    }

    public Rules rules(GameModules modules) {
        return StoredJson.readRules(rules, modules.of(type));
    }

    public RoundPlan plan(int entrants) {
        return startedAt == null
                ? RoundPlan.of(format, rounds, entrants)
                : new RoundPlan(requireNonNull(format), requireNonNull(rounds));
    }

    /** A contest closes on time, however late its job runs. */
    Contest.Status statusAt(Instant now) {
        return !isFinished() && closesAt != null && !closesAt.isAfter(now) ? Contest.Status.CLOSING : status;
    }

    public boolean isClosedAt(Instant now) {
        return isFinished() || statusAt(now) == Contest.Status.CLOSING;
    }

    /** A Swiss round pairs whoever is there, but a round robin's schedule is fixed at its start. */
    public boolean takesLateComers(Instant now) {
        return !isClosedAt(now)
                && (startedAt == null || (format == RoundPlan.Format.SWISS && round < requireNonNull(rounds)));
    }

    public void finish(Instant now) {
        status = Contest.Status.FINISHED;
        finishedAt = now;
    }

    public boolean isOrganisedBy(@Nullable Player player) {
        return player != null && player.rowId() == organiserId;
    }

    public ContestRow requireOrganiser(Player player) {
        if (!isOrganisedBy(player)) {
            throw Refusal.forbidden("not_the_organiser", "Only this contest's organiser may do that.");
        }
        return this;
    }

    /** The contest's game, for a request that needs this capability of it. */
    public <M extends GameModule> M requireGame(Class<M> capability, GameModules modules) {
        return modules.find(capability, type).orElseThrow(() -> wrongType(modules.typesWith(capability)));
    }

    /** For a request that only a contest in rounds of duels can answer. */
    public void requireRounds(GameModules modules) {
        requireGame(DuelGame.class, modules);
        if (ratesScripts()) {
            throw Refusal.conflict(
                    "wrong_contest_type",
                    "This contest's format is `scripts`. It needs no start and has no rounds, and its format and rules are fixed.");
        }
    }

    Refusal wrongType(Collection<String> wanted) {
        return Refusal.conflict(
                "wrong_contest_type",
                "That is for `" + String.join("` or `", wanted) + "` contests, and this one's type is `" + type + "`.");
    }

    public void requireUnclosed(Instant now) {
        if (isClosedAt(now)) {
            throw Refusal.conflict("contest_closed", "This contest has closed.");
        }
    }

    public void requireOpen(Instant now) {
        requireUnclosed(now);
        if (startedAt != null) {
            throw Refusal.conflict("contest_started", "This contest has started, so its entrants and rules are fixed.");
        }
    }
}
