package dev.botyard.service.evaluations;

import dev.botyard.engine.Words;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.StorageAllowance;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Players' own evaluations. To anyone else, one does not exist. */
@Singleton
public class Evaluations {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(2);
    private static final int REPORT_BYTES = 4096;

    private final EvaluationRepository repository;
    private final EvaluationLifecycle lifecycle;
    private final Players players;
    private final Transactions transactions;
    private final Waiting waiting;
    private final EvaluationSettings settings;
    private final LimitSettings limits;
    private final StorageAllowance allowance;
    private final GameModules modules;

    Evaluations(
            EvaluationRepository repository,
            EvaluationLifecycle lifecycle,
            Players players,
            Transactions transactions,
            Waiting waiting,
            EvaluationSettings settings,
            LimitSettings limits,
            StorageAllowance allowance,
            GameModules modules) {
        this.repository = repository;
        this.lifecycle = lifecycle;
        this.players = players;
        this.transactions = transactions;
        this.waiting = waiting;
        this.settings = settings;
        this.limits = limits;
        this.allowance = allowance;
        this.modules = modules;
    }

    public static Refusal noSuchEvaluation() {
        return Refusal.notFound("evaluation_not_found", "You have no evaluation with this id. It may have expired.");
    }

    public PendingChange<Evaluation> start(Player owner, EvaluationPlan plan) {
        return transactions.prepare(() -> {
            players.lockForQuota(owner);
            if (limits.enabled() && repository.countUnfinished(owner) >= settings.maxUnfinished()) {
                throw Refusal.overLimit(
                        "too_many_evaluations",
                        "You may have " + settings.maxUnfinished()
                                + " unfinished evaluations. Wait for one to finish, or cancel one.",
                        RETRY_AFTER);
            }
            EvaluationRow row = new EvaluationRow(plan, repository.now());
            row.playerId = owner.rowId();
            allowance.spend(owner, StorageAllowance.rowBytes(row.program, row.baseline, row.opponent) + REPORT_BYTES);
            lifecycle.begin(row, plan, owner.rowId());
            return row.toEvaluation(modules);
        });
    }

    public Evaluation read(Player owner, UUID id) {
        return transactions.call(() -> find(owner, id, LockModeType.NONE).toEvaluation(modules));
    }

    /** Completes with the evaluation once it has finished, and empty when the time is up or the instance is stopping. */
    public CompletableFuture<Optional<Evaluation>> await(Player owner, UUID id, Duration longest) {
        return waiting.until(
                Topic.job(id),
                longest,
                () -> Optional.of(read(owner, id))
                        .filter(found -> found.status().finished()));
    }

    public Page<Evaluation> list(Player owner, @Nullable Long before, int limit) {
        return transactions.call(() -> {
            List<EvaluationRow> rows = repository.newest(owner, before == null ? Long.MAX_VALUE : before, limit + 1);
            return Page.of(rows, limit, row -> row.id).map(row -> row.toEvaluation(modules));
        });
    }

    public PendingChange<Evaluation> cancel(Player owner, UUID id) {
        return transactions.prepare(() -> {
            EvaluationRow row = find(owner, id, LockModeType.PESSIMISTIC_WRITE);
            if (!row.status.finished()) {
                lifecycle.cancel(row);
            } else if (row.status != Evaluation.Status.CANCELLED) {
                throw Refusal.conflict(
                        "evaluation_finished",
                        "This evaluation's status is `" + Words.of(row.status) + "`, so there is nothing to cancel.");
            }
            return row.toEvaluation(modules);
        });
    }

    void cleanUp(@Observes AccountClosed closed) {
        transactions.run(() -> repository.lockUnfinished(closed.player()).forEach(lifecycle::cancel));
        if (closed.deleted()) {
            transactions.run(() -> repository.deleteAllOf(closed.player()));
        }
    }

    private EvaluationRow find(Player owner, UUID id, LockModeType lock) {
        return repository.owned(owner, id, lock).orElseThrow(Evaluations::noSuchEvaluation);
    }
}
