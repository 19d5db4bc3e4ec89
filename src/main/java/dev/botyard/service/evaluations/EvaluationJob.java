package dev.botyard.service.evaluations;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.ScriptedGame;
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

    /** A few tenths of a second: long beside the three transactions around it, short for whoever waits. */
    private static final long EFFORT_PER_CHUNK = 25_000_000;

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

    @Override
    public Set<String> names() {
        return Set.of(KIND);
    }

    @Override
    public void run(Attempt attempt) {
        transactions.call(() -> open(attempt.subject())).ifPresent(plan -> {
            EvaluationChunk chunk =
                    new EvaluationChunk(plan, GameRange.parse(attempt.state()), EFFORT_PER_CHUNK, attempt::mustStop);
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

    private Optional<EvaluationPlan> open(long id) {
        return evaluations
                .findByIdOptional(id)
                .filter(row -> !row.status.finished())
                .map(row -> {
                    ScriptedGame game =
                            modules.find(ScriptedGame.class, row.type).orElseThrow(EvaluationJob::tooNew);
                    if (row.purpose != null) {
                        listenerOf(row);
                    }
                    if (row.status == Evaluation.Status.QUEUED) {
                        evaluations.markRunning(id);
                    }
                    return row.plan(game);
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
