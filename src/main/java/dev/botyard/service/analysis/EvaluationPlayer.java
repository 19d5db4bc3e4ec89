package dev.botyard.service.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.botyard.platform.ComputePool;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Transactions;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.games.StoredJson;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The job that plays one range of an evaluation's games, a chunk in each of its turns. A chunk's counts commit together
 * with the range that is left, so no game is ever counted twice or missed.
 */
@Singleton
class EvaluationPlayer implements JobKind {
    static final String KIND = "evaluation";

    /** A few tenths of a second: long beside the three transactions around it, short for whoever waits. */
    private static final long EFFORT_PER_CHUNK = 25_000_000;

    private final EvaluationRepository evaluations;
    private final EvaluationLife life;
    private final Transactions transactions;
    private final ComputePool pool;
    private final Map<String, Purpose> purposes;

    EvaluationPlayer(
            EvaluationRepository evaluations,
            EvaluationLife life,
            Transactions transactions,
            ComputePool pool,
            @All List<Purpose> purposes) {
        this.evaluations = evaluations;
        this.life = life;
        this.transactions = transactions;
        this.pool = pool;
        this.purposes = purposes.stream().collect(Collectors.toMap(Purpose::purpose, purpose -> purpose));
    }

    @Override
    public String name() {
        return KIND;
    }

    @Override
    public void run(Attempt attempt) {
        transactions.call(() -> open(attempt.subject())).ifPresent(series -> {
            Chunk chunk = new Chunk(series, GameRange.parse(attempt.state()), EFFORT_PER_CHUNK, attempt::mustStop);
            pool.runForJob(chunk);
            attempt.commit(() -> store(attempt.subject(), chunk));
        });
    }

    @Override
    public void parked(long id) {
        lockUnfinished(id).ifPresent(row -> {
            if (row.purpose == null || purposeOf(row).giveUp(id)) {
                life.end(row, Evaluation.Status.FAILED);
            }
        });
    }

    private Optional<Series> open(long id) {
        Optional<EvaluationRow> found = evaluations.findByIdOptional(id).filter(row -> !row.status.finished());
        if (found.map(row -> row.purpose).filter(not(purposes::containsKey)).isPresent()) {
            throw Refusal.busy("This evaluation is for an instance of a newer release.");
        }
        if (found.isPresent() && found.get().status == Evaluation.Status.QUEUED) {
            evaluations.markRunning(id);
        }
        return found.map(EvaluationRow::series);
    }

    private Next store(long id, Chunk chunk) {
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
            life.end(row, Evaluation.Status.DONE);
        } else {
            evaluations.delete(row);
            purposeOf(row).scored(row.id, report.summary());
        }
    }

    private Optional<EvaluationRow> lockUnfinished(long id) {
        return evaluations.lock(id).filter(row -> !row.status.finished());
    }

    private Purpose purposeOf(EvaluationRow row) {
        return requireNonNull(purposes.get(row.purpose), row.purpose);
    }
}
