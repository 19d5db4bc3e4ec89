package dev.botyard.service.evaluations;

import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Topic;
import jakarta.inject.Singleton;
import java.time.Instant;

/** How every evaluation begins and how a player's ends, inside the caller's transaction. */
@Singleton
class EvaluationLifecycle {
    private final EvaluationRepository evaluations;
    private final Jobs jobs;
    private final ChangeNotifier notifier;
    private final EvaluationSettings settings;

    EvaluationLifecycle(
            EvaluationRepository evaluations, Jobs jobs, ChangeNotifier notifier, EvaluationSettings settings) {
        this.evaluations = evaluations;
        this.jobs = jobs;
        this.notifier = notifier;
        this.settings = settings;
    }

    void begin(EvaluationRow row, EvaluationPlan plan, long ownerId) {
        evaluations.persist(row);
        jobs.addComputing(
                EvaluationJob.kindFor(plan),
                row.id,
                ownerId,
                GameRange.partsOf(plan.seeds()).stream().map(GameRange::text).toList());
    }

    void end(EvaluationRow locked, Evaluation.Status status) {
        Instant now = evaluations.now();
        locked.status = status;
        locked.finishedAt = now;
        locked.expiresAt = now.plus(settings.keepFor());
        locked.program = null;
        locked.baseline = null;
        locked.opponent = null;
        locked.tally = null;
        jobs.schedule(EvaluationRemovalJob.KIND, locked.id, locked.expiresAt);
        notifier.send(Topic.job(locked.publicId));
    }

    void cancel(EvaluationRow locked) {
        end(locked, Evaluation.Status.CANCELLED);
        EvaluationJob.KINDS.forEach(kind -> jobs.remove(kind, locked.id));
    }
}
