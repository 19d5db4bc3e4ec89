package dev.botyard.service.contests;

import dev.botyard.engine.InvalidInput;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Creating, reading, changing, starting and closing contests. {@link ContestProgressJob} takes them on from there. */
@Singleton
public class Contests {
    private static final int MOST_UNFINISHED = 50;
    private static final int MOST_ROUNDS = 40;
    private static final Duration FURTHEST_CLOSE = Duration.ofDays(366);

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final ContestPresenter presenter;
    private final ContestProgressJob progress;
    private final Players players;
    private final Transactions transactions;
    private final Waiting waiting;
    private final LimitSettings limits;
    private final StorageAllowance allowance;
    private final GameModules modules;

    Contests(
            ContestRepository contests,
            EntrantRepository entrants,
            ContestPresenter presenter,
            ContestProgressJob progress,
            Players players,
            Transactions transactions,
            Waiting waiting,
            LimitSettings limits,
            StorageAllowance allowance,
            GameModules modules) {
        this.contests = contests;
        this.entrants = entrants;
        this.presenter = presenter;
        this.progress = progress;
        this.players = players;
        this.transactions = transactions;
        this.waiting = waiting;
        this.limits = limits;
        this.allowance = allowance;
        this.modules = modules;
    }

    public static Refusal noSuchContest() {
        return Refusal.notFound("contest_not_found", "There is no contest with this id.");
    }

    public static Refusal noSuchEntrant() {
        return Refusal.notFound("entrant_not_found", "This contest has no entrant with this id.");
    }

    public PendingChange<Contest> create(Player organiser, NewContest wanted) {
        return transactions.prepare(() -> presenter.show(createInTransaction(organiser, wanted), organiser));
    }

    public ContestRow createInTransaction(Player organiser, NewContest wanted) {
        players.lockForQuota(organiser);
        if (limits.enabled() && contests.countUnfinished(organiser) >= MOST_UNFINISHED) {
            throw Refusal.overLimit(
                    "too_many_contests",
                    "You may have " + MOST_UNFINISHED + " unfinished contests. Close or delete one.",
                    Duration.ofMinutes(1));
        }
        ContestRow row = new ContestRow(organiser, wanted, contests.now());
        apply(wanted.options(), row, row.createdAt);
        allowance.spend(organiser, StorageAllowance.rowBytes(row.name, row.rules));
        contests.persist(row);
        EntrantList entrantList = new EntrantList(row, entrants);
        wanted.bots().forEach(entrantList::addBot);
        progress.wake(row);
        return row;
    }

    public Contest read(UUID id, @Nullable Player viewer) {
        return transactions.call(() -> presenter.show(contests.read(id), viewer));
    }

    /** Completes with the contest once it has finished, and empty when the time is up. */
    public CompletableFuture<Optional<Contest>> await(UUID id, @Nullable Player viewer, Duration longest) {
        return waiting.until(
                ContestRow.topicOf(id),
                longest,
                () -> transactions.call(() -> Optional.of(contests.read(id))
                        .filter(ContestRow::isFinished)
                        .map(row -> presenter.show(row, viewer))));
    }

    public Page<Contest> list(Player player, long before, int limit) {
        return transactions.call(() -> Page.of(contests.newest(player, before, limit + 1), limit, row -> row.id)
                .map(row -> presenter.show(row, player)));
    }

    public Contest change(UUID id, Player organiser, ContestOptions options) {
        return transactions.call(() -> {
            ContestRow row = contests.lock(id).requireOrganiser(organiser);
            Instant now = contests.now();
            row.requireUnclosed(now);
            if (options.changesPlay()) {
                row.requireRounds(modules);
                if (!Set.of(row.type).containsAll(options.rules().keySet())) {
                    throw row.wrongType(options.rules().keySet());
                }
                row.requireOpen(now);
            }
            apply(options, row, now);
            progress.wake(row);
            return presenter.show(row, organiser);
        });
    }

    public PendingChange<Contest> start(UUID id, Player organiser) {
        return transactions.prepare(() -> {
            ContestRow row = contests.lock(id).requireOrganiser(organiser);
            row.requireRounds(modules);
            if (row.startedAt == null) {
                begin(row, contests.now());
                allowance.spend(organiser, StorageAllowance.rowBytes());
            }
            progress.wake(row);
            return presenter.show(row, organiser);
        });
    }

    public PendingChange<Contest> close(UUID id, Player organiser) {
        return transactions.prepare(() -> {
            ContestRow row = contests.lock(id).requireOrganiser(organiser);
            progress.closeNow(row);
            return presenter.show(row, organiser);
        });
    }

    public void delete(UUID id, Player organiser) {
        transactions.run(() -> progress.delete(contests.lock(id).requireOrganiser(organiser)));
    }

    private void begin(ContestRow row, Instant now) {
        row.requireOpen(now);
        if (entrants.takingPart(row).size() < 2) {
            throw Refusal.conflict(
                    "too_few_entrants", "A contest needs two entrants to start. One may be a house bot.");
        }
        RoundPlan plan = row.plan(entrants.countRemaining(row));
        if (plan.rounds() > MOST_ROUNDS) {
            throw Refusal.conflict(
                    "too_many_rounds",
                    "This round robin needs " + plan.rounds() + " rounds, and a contest may have " + MOST_ROUNDS
                            + ". Change its `format` to `swiss`.");
        }
        row.format = plan.format();
        row.rounds = plan.rounds();
        row.startedAt = now;
        row.status = Contest.Status.RUNNING;
    }

    private static void apply(ContestOptions options, ContestRow row, Instant now) {
        if (options.name() != null) {
            row.name = options.name();
        }
        if (options.closesAt() != null) {
            row.closesAt = closingTime(options.closesAt(), now);
        }
        if (options.clearClosesAt()) {
            row.closesAt = null;
        }
        if (options.joinByCode() != null) {
            row.code = options.joinByCode() ? Objects.requireNonNullElseGet(row.code, JoinCodes::draw) : null;
        }
        options.rules().values().forEach(rules -> row.rules = StoredJson.writeRules(rules));
        if (options.format() != null) {
            row.format = options.format();
        }
        if (options.rounds() != null) {
            row.rounds = options.rounds();
        }
    }

    private static Instant closingTime(Instant wanted, Instant now) {
        if (!wanted.isAfter(now) || wanted.isAfter(now.plus(FURTHEST_CLOSE))) {
            throw new InvalidInput(
                    "/closesAt",
                    "out_of_range",
                    "`closesAt` must be in the coming year. The server's time is " + now + ".");
        }
        return wanted;
    }
}
