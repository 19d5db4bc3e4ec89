package dev.botyard.service.evaluations;

import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.service.play.ScriptedGame;
import jakarta.inject.Singleton;
import java.util.Collection;

/**
 * Scores scripts on secret seeds, for leaderboards and contests. No player can read these evaluations, and no quota
 * counts them. The methods work inside the caller's transaction, which may hold the rows that its listener will write:
 * none waits for an evaluation's lock.
 */
@Singleton
public class ScriptScoring {
    /** The games that all scripts of one ranking play. */
    public record Course(ScriptedGame game, Rules rules, Seed seed, int games) {}

    private final EvaluationRepository evaluations;
    private final EvaluationLifecycle lifecycle;
    private final Jobs jobs;

    ScriptScoring(EvaluationRepository evaluations, EvaluationLifecycle lifecycle, Jobs jobs) {
        this.evaluations = evaluations;
        this.lifecycle = lifecycle;
        this.jobs = jobs;
    }

    /**
     * Returns the id by which the listener will hear of it.
     *
     * @param ownerId whose turns on the processors it takes: a player's row id, or {@link Jobs#SERVER}. Give a large
     *     batch one owner, so that it holds up other players no more than one player does.
     */
    public long start(ScoreListener listener, Course course, String source, long ownerId) {
        EvaluationPlan plan = new EvaluationPlan(
                course.game(),
                course.rules(),
                course.seed(),
                course.games(),
                course.game().fromSource(source),
                null,
                null);
        EvaluationRow row = new EvaluationRow(plan, evaluations.now());
        row.purpose = listener.purpose(row.type);
        lifecycle.begin(row, plan, ownerId);
        return row.id;
    }

    /** Whether the server keeps failing to play any of these. */
    public boolean anyStalled(Collection<Long> evaluationIds) {
        return jobs.anyParked(EvaluationJob.KIND, evaluationIds);
    }

    /** Once this commits, the listener will not hear of the evaluation. It may have finished already. */
    public void discard(long evaluationId) {
        jobs.remove(EvaluationJob.KIND, evaluationId);
        jobs.addChore(EvaluationRemovalJob.KIND, evaluationId);
    }
}
