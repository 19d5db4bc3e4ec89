package dev.botyard.platform.jobs;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNull;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.Transactions;
import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Claims jobs and runs them. Workers sleep until a job is added here or the lookout wakes one to look for others. */
@Singleton
class JobWorkers {
    private static final Logger LOG = Logger.getLogger(JobWorkers.class);
    private static final int CHORE_THREADS = 2;
    private static final Duration UNTIL_WOKEN = Duration.ofMinutes(1);
    private static final Duration AFTER_OUTAGE = Duration.ofSeconds(1);

    private final Map<String, JobKind> kinds = new HashMap<>();
    private final JobRepository jobs;
    private final Transactions transactions;
    private final ComputePool pool;
    private final Housekeeping housekeeping;
    private final Set<Claim> held = ConcurrentHashMap.newKeySet();
    private final BackgroundLoop chores = new BackgroundLoop("job-chores", UNTIL_WOKEN, this::doChore);
    private final BackgroundLoop computing = new BackgroundLoop("job-computing", UNTIL_WOKEN, this::compute);
    private final BackgroundLoop lookout = new BackgroundLoop("job-lookout", Duration.ofMillis(250), this::wakeBoth);
    private final BackgroundLoop leases = new BackgroundLoop("job-leases", Duration.ofMillis(1500), this::renew);
    private final LongAdder failedAttempts = new LongAdder();
    private volatile long lastOwnerId;
    private volatile boolean stopping;

    JobWorkers(
            @All List<JobKind> kinds,
            JobRepository jobs,
            Transactions transactions,
            ComputePool pool,
            Housekeeping housekeeping) {
        this.housekeeping = housekeeping;
        kinds.forEach(kind -> kind.names().forEach(name -> this.kinds.put(name, kind)));
        this.jobs = jobs;
        this.transactions = transactions;
        this.pool = pool;
    }

    int running() {
        return held.size();
    }

    long failedAttempts() {
        return failedAttempts.sum();
    }

    private boolean doChore() {
        return work(chores, () -> jobs.claimChore(kinds.keySet()));
    }

    private boolean compute() {
        return work(computing, () -> {
            Optional<Claim> claim = jobs.claimComputing(kinds.keySet(), lastOwnerId);
            claim.ifPresent(next -> lastOwnerId = next.ownerId());
            return claim;
        });
    }

    private boolean work(BackgroundLoop loop, Supplier<Optional<Claim>> claimer) {
        Claim claim = stopping ? null : transactions.call(claimer).orElse(null);
        if (claim == null) {
            return false;
        }
        // Where there was one job there may be more.
        loop.wake();
        held.add(claim);
        try {
            run(claim, requireNonNull(kinds.get(claim.kind())));
        } catch (Attempt.Lost lost) {
            LOG.debugf("Job %d was removed, or went to another instance", claim.id());
        } finally {
            held.remove(claim);
        }
        return true;
    }

    private void run(Claim claim, JobKind kind) {
        try {
            Attempt attempt = new Attempt(claim, jobs, transactions, () -> stopping);
            kind.run(attempt);
            attempt.finish();
        } catch (Attempt.Lost lost) {
            throw lost;
        } catch (RuntimeException | VirtualMachineError failure) {
            if (failure instanceof Refusal refusal && Transactions.isOutage(refusal)) {
                // An outage is not the job's fault. If it lasts, this fails too, and the lease runs out.
                transactions.run(() -> jobs.putOff(claim, claim.failures(), AFTER_OUTAGE));
            } else {
                countFailure(claim, kind, failure);
            }
        }
    }

    private void countFailure(Claim claim, JobKind kind, Throwable failure) {
        int failures = claim.failures() + 1;
        boolean park = failures >= JobRepository.FAILURES_TO_PARK;
        failedAttempts.increment();
        if (failures <= JobRepository.FAILURES_TO_PARK) {
            LOG.errorf(failure, "Job %d (%s) failed, try %d", claim.id(), claim.kind(), failures);
        } else {
            LOG.errorf("Job %d (%s) stays parked after try %d: %s", claim.id(), claim.kind(), failures, failure);
        }
        transactions.run(() -> {
            if (park) {
                kind.parked(claim.subject());
            }
            // 2, 8, 32 and 128 seconds.
            if (!jobs.putOff(claim, failures, park ? null : Duration.ofSeconds(1L << (2 * failures - 1)))) {
                throw new Attempt.Lost();
            }
        });
    }

    @Scheduled(every = "1m", concurrentExecution = SKIP)
    void retryParked() {
        housekeeping.run("job-retries", () -> {
            transactions.run(jobs::retryParked);
            return false;
        });
    }

    private boolean wakeBoth() {
        chores.wake();
        computing.wake();
        return false;
    }

    private boolean renew() {
        List<Claim> claims = List.copyOf(held);
        if (!claims.isEmpty()) {
            transactions.run(() -> jobs.renew(claims));
        }
        return false;
    }

    void wake(@Observes(during = TransactionPhase.AFTER_SUCCESS) Jobs.Added added) {
        (added.chore() ? chores : computing).wake();
    }

    void start(@Observes StartupEvent event) {
        chores.startAmongRequests(CHORE_THREADS);
        // One more than there are cores, so that no core idles while a worker talks to the database.
        computing.startAmongRequests(pool.threads() + 1);
        lookout.startAmongRequests(1);
        leases.startAmongRequests(1);
    }

    /** Running jobs commit what they have, so that other instances need not wait for a lease to run out. */
    void handBack(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
        List.of(lookout, computing, chores, leases).forEach(BackgroundLoop::stop);
    }
}
