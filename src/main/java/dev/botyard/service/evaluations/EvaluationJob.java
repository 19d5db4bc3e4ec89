package dev.botyard.service.evaluations;

import dev.botyard.engine.BotProgram;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.batches.Chunk;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The job that plays one range of an evaluation's games, a chunk in each of its turns. A chunk's counts commit together
 * with the range that is left, so no game is ever counted twice or missed.
 */
@Singleton
class EvaluationJob implements JobKind {
    static final String KIND = "evaluation";

    /** For those that release 1.1.0 cannot play, so that it does not claim them during an upgrade. */
    private static final String NEWER_KIND = "evaluation_2";

    static final Set<String> KINDS = Set.of(KIND, NEWER_KIND);

    private record Open(EvaluationPlan plan, int gamesLeft) {}

    private final EvaluationRepository evaluations;
    private final EvaluationLifecycle lifecycle;
    private final Transactions transactions;
    private final ComputePool pool;
    private final GameModules modules;
    private final List<ScoreListener> listeners;

    EvaluationJob(
            EvaluationRepository evaluations,
            EvaluationLifecycle lifecycle,
            Transactions transactions,
            ComputePool pool,
            GameModules modules,
            @All List<ScoreListener> listeners) {
        this.evaluations = evaluations;
        this.lifecycle = lifecycle;
        this.transactions = transactions;
        this.pool = pool;
        this.modules = modules;
        this.listeners = listeners;
    }

    static String kindFor(EvaluationPlan plan) {
        boolean hasBot = plan.program() instanceof BotProgram || plan.baseline() instanceof BotProgram;
        return plan.opponent() != null || hasBot ? NEWER_KIND : KIND;
    }

    @Override
    public Set<String> names() {
        return KINDS;
    }

    @Override
    public void run(Attempt attempt) {
        transactions.call(() -> open(attempt.subject())).ifPresent(open -> {
            EvaluationChunk chunk = new EvaluationChunk(
                    open.plan(),
                    open.gamesLeft(),
                    GameRange.parse(attempt.state()),
                    Chunk.Allowance.USUAL,
                    attempt::mustStop);
            pool.runForJob(chunk);
            attempt.commit(() -> store(attempt.subject(), chunk));
        });
    }

    @Override
    public void parked(long id) {
        lockUnfinished(id).ifPresent(row -> {
            if (row.purpose == null || listenerOf(row).giveUp(row.type, id)) {
                lifecycle.end(row, Evaluation.Status.FAILED);
            }
        });
    }

    private Optional<Open> open(long id) {
        return evaluations
                .findByIdOptional(id)
                .filter(row -> !row.status.finished())
                .map(row -> {
                    GameModule game = modules.find(GameModule.class, row.type).orElseThrow(EvaluationJob::tooNew);
                    if (row.purpose != null) {
                        listenerOf(row);
                    }
                    if (row.status == Evaluation.Status.QUEUED) {
                        evaluations.markRunning(id);
                    }
                    return new Open(row.plan(game), row.games - row.played);
                });
    }

    private Next store(long id, EvaluationChunk chunk) {
        Optional<EvaluationRow> row = lockUnfinished(id);
        if (row.isEmpty()) {
            return Next.DONE;
        }
        Report report = row.get().add(chunk.tally());
        if (report != null) {
            finish(row.get(), report);
        }
        GameRange rest = chunk.rest();
        // Of one owner's evaluations the quick ones go first, so a slow script delays only itself.
        return rest.from() == rest.to() ? Next.DONE : Next.again(rest.text(), chunk.chunksLeft());
    }

    private void finish(EvaluationRow row, Report report) {
        if (row.purpose == null) {
            row.report = StoredJson.write(report);
            lifecycle.end(row, Evaluation.Status.DONE);
        } else {
            evaluations.delete(row);
            listenerOf(row).scored(row.type, row.id, ScriptResult.of(report.summary()));
        }
    }

    private Optional<EvaluationRow> lockUnfinished(long id) {
        return evaluations.lock(id).filter(row -> !row.status.finished());
    }

    private ScoreListener listenerOf(EvaluationRow row) {
        return listeners.stream()
                .filter(listener -> listener.purpose(row.type).equals(row.purpose))
                .findFirst()
                .orElseThrow(EvaluationJob::tooNew);
    }

    private static Refusal tooNew() {
        return Refusal.busy("This evaluation is for an instance of a newer release.");
    }
}
