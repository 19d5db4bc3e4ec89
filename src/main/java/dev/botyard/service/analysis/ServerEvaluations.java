package dev.botyard.service.analysis;

import dev.botyard.platform.jobs.Jobs;
import jakarta.inject.Singleton;
import java.util.Collection;

/**
 * Evaluations that the server makes for a {@link Purpose}, on seeds that may be secret. No player can read them, and no
 * quota counts them. The methods work inside the caller's transaction, which may hold the rows that the purpose will
 * write: none waits for an evaluation's lock.
 */
@Singleton
public class ServerEvaluations {
    private final EvaluationRepository evaluations;
    private final EvaluationLife life;
    private final Jobs jobs;

    ServerEvaluations(EvaluationRepository evaluations, EvaluationLife life, Jobs jobs) {
        this.evaluations = evaluations;
        this.life = life;
        this.jobs = jobs;
    }

    /**
     * Returns the id by which the purpose will hear of it.
     *
     * @param ownerId whose turns on the processors it takes: a player's row id, or {@link Jobs#SERVER}. Give a large
     *     batch one owner, so that it holds up other players no more than one player does.
     */
    public long start(String purpose, long ownerId, Series series) {
        EvaluationRow row = new EvaluationRow(series, evaluations.now());
        row.purpose = purpose;
        life.begin(row, ownerId);
        return row.id;
    }

    /** Whether the server keeps failing to play any of these. */
    public boolean anyStalled(Collection<Long> evaluationIds) {
        return jobs.anyParked(EvaluationPlayer.KIND, evaluationIds);
    }

    /** Once this commits, the purpose will not hear of the evaluation. It may have finished already. */
    public void discard(long evaluationId) {
        jobs.remove(EvaluationPlayer.KIND, evaluationId);
        jobs.addChore(EvaluationRemover.KIND, evaluationId);
    }
}
