package dev.botyard.platform.jobs;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plain SQL, for {@code SKIP LOCKED} and the database's clock. A lease is only a later {@code run_at}. */
@Singleton
class JobRepository implements SqlRepository {
    static final int FAILURES_TO_PARK = 5;

    /** A job counts as parked while it is tried again, too. The bound on its time keeps the count on the index. */
    private static final String PARKED =
            "(run_at is null or (run_at < now() + interval '1 minute' and failures >= " + FAILURES_TO_PARK + "))";

    private static final String IF_HELD = " where id = ?1 and attempt = ?2";
    private static final String LEASE = "clock_timestamp() + interval '6 seconds'";
    private static final String CLAIM = "update job set attempt = attempt + 1, run_at = " + LEASE
            + " where id = %s returning id, attempt, kind, subject, state, coalesce(owner_id, 0), failures";

    private static final String CLAIM_CHORE = CLAIM.formatted("""
            (select id from job where owner_id is null and run_at <= now() and kind = any(?1)
             order by run_at limit 1 for update skip locked)""");

    /** The next owner, round-robin, and of that owner's jobs the one that has had or ceded the fewest turns. */
    private static final String CLAIM_COMPUTING = CLAIM.formatted("""
            coalesce(
                (select id from job where owner_id > ?2 and run_at <= now() and kind = any(?1)
                 order by owner_id, attempt, id limit 1 for update skip locked),
                (select id from job where owner_id <= ?2 and run_at <= now() and kind = any(?1)
                 order by owner_id, attempt, id limit 1 for update skip locked))""");

    private static final String RENEW = "update job set run_at = " + LEASE + """
             where id in (select id from job where (id, attempt) in (select * from unnest(?1, ?2))
                          for update skip locked)""";

    void insertChore(String kind, long subject, @Nullable Instant at) {
        execute("""
                insert into job (kind, subject, run_at) values (?1, ?2, coalesce(cast(?3 as timestamptz), now()))""", kind, subject, at);
    }

    void insertComputing(String kind, long subject, long ownerId, List<String> states) {
        execute("""
                insert into job (kind, subject, owner_id, state, run_at) select ?1, ?2, ?3, unnest(?4), now()""", kind, subject, ownerId, states.toArray(String[]::new));
    }

    Optional<Claim> claimChore(Collection<String> kinds) {
        return firstRow(Claim.class, CLAIM_CHORE, (Object) kinds.toArray(String[]::new));
    }

    Optional<Claim> claimComputing(Collection<String> kinds, long lastOwnerId) {
        return firstRow(Claim.class, CLAIM_COMPUTING, kinds.toArray(String[]::new), lastOwnerId);
    }

    void renew(List<Claim> claims) {
        execute(
                RENEW,
                claims.stream().map(Claim::id).toArray(Long[]::new),
                claims.stream().map(Claim::token).toArray(Long[]::new));
    }

    /** Like the next two, false when the claim no longer holds. */
    boolean delete(Claim claim) {
        return execute("delete from job" + IF_HELD, claim.id(), claim.token()) == 1;
    }

    boolean requeue(Claim claim, Next.Again next) {
        // A turn raises the attempt by two: at its claim, and here.
        String update = """
                update job set attempt = attempt + 1 + 2 * ?5, failures = 0, state = ?3,
                    run_at = coalesce(cast(?4 as timestamptz), now())""";
        return execute(update + IF_HELD, claim.id(), claim.token(), next.state(), next.at(), next.turnsCeded()) == 1;
    }

    /** With no delay the job is parked. */
    boolean putOff(Claim claim, int failures, @Nullable Duration delay) {
        String update = """
                update job set attempt = attempt + 1, failures = ?3,
                    run_at = now() + cast(?4 as bigint) * interval '1 second'""";
        Long seconds = delay == null ? null : delay.toSeconds();
        return execute(update + IF_HELD, claim.id(), claim.token(), failures, seconds) == 1;
    }

    void deleteAll(String kind, long subject) {
        execute("delete from job where kind = ?1 and subject = ?2", kind, subject);
    }

    void deleteTwins(Claim claim) {
        execute(
                "delete from job where kind = ?1 and subject = ?2 and id <> ?3",
                claim.kind(),
                claim.subject(),
                claim.id());
    }

    /** They keep their count of failures, so one more parks them again. */
    void retryParked() {
        for (String owner : List.of("owner_id is null", "owner_id is not null")) {
            execute("update job set run_at = now() where id in (select id from job where " + owner
                    + " and run_at is null for update skip locked)");
        }
    }

    boolean anyParked(String kind, Collection<Long> subjects) {
        return row(
                Boolean.class,
                "select exists (select from job where kind = ?1 and subject = any(?2) and " + PARKED + ")",
                kind,
                subjects.toArray(Long[]::new));
    }

    long countWaiting() {
        return count("run_at <= now()");
    }

    long countParked() {
        return count(PARKED);
    }

    private long count(String condition) {
        // Split as the indexes are, so that the many chores which are not yet due are never read.
        return row(
                Long.class,
                "select (select count(*) from job where owner_id is null and " + condition
                        + ") + (select count(*) from job where owner_id is not null and " + condition + ")");
    }
}
