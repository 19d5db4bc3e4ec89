package dev.botyard.service.evaluations;

import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import jakarta.inject.Singleton;
import java.util.Set;

/** The chore that deletes an expired or discarded evaluation, with any job of it that was parked. */
@Singleton
class EvaluationRemovalJob implements JobKind {
    static final String KIND = "remove_evaluation";

    private final EvaluationRepository evaluations;
    private final Jobs jobs;

    EvaluationRemovalJob(EvaluationRepository evaluations, Jobs jobs) {
        this.evaluations = evaluations;
        this.jobs = jobs;
    }

    @Override
    public Set<String> names() {
        return Set.of(KIND);
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> {
            evaluations.deleteById(attempt.subject());
            EvaluationJob.KINDS.forEach(kind -> jobs.remove(kind, attempt.subject()));
            return Next.DONE;
        });
    }
}
