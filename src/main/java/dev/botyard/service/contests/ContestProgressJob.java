package dev.botyard.service.contests;

import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.platform.waiting.ChangeNotifier;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The chore that moves a contest on: to its next round, to its final scoring, or to its end. It works out what is due
 * from the stored contest alone, under its lock, so it may run at any time and any number of times.
 */
@Singleton
public class ContestProgressJob implements JobKind {
    public static final String KIND = "advance_contest";

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final RosterAccountRepository rosterAccounts;
    private final Jobs jobs;
    private final ChangeNotifier notifier;
    private final ContestFormats formats;

    ContestProgressJob(
            ContestRepository contests,
            EntrantRepository entrants,
            RosterAccountRepository rosterAccounts,
            Jobs jobs,
            ChangeNotifier notifier,
            ContestFormats formats) {
        this.contests = contests;
        this.entrants = entrants;
        this.rosterAccounts = rosterAccounts;
        this.jobs = jobs;
        this.notifier = notifier;
        this.formats = formats;
    }

    /** Has the contest looked at now and at its closing time. Like the next two, it needs the contest's lock. */
    public void wake(ContestRow contest) {
        jobs.remove(KIND, contest.id);
        jobs.addChore(KIND, contest.id);
        if (contest.closesAt != null) {
            jobs.schedule(KIND, contest.id, contest.closesAt);
        }
    }

    public void closeNow(ContestRow contest) {
        Instant now = contests.now();
        if (!contest.isClosedAt(now)) {
            contest.closesAt = now;
            close(contest);
        }
        wake(contest);
    }

    public void delete(ContestRow contest) {
        List<EntrantRow> all = entrants.all(contest);
        rosterAccounts.noteLeaving(contest, all);
        formats.of(contest).stop(contest, all);
        jobs.remove(KIND, contest.id);
        contests.remove(contest);
        notifier.send(ContestRow.topicOf(contest.publicId));
    }

    /** What keeps failing, and so holds the contest up. */
    Contest.@Nullable Stall stall(ContestRow contest) {
        if (contest.isFinished()) {
            return null;
        }
        if (jobs.anyParked(KIND, List.of(contest.id))) {
            return Contest.Stall.ADVANCING;
        }
        return formats.of(contest).stall(contest);
    }

    @Override
    public Set<String> names() {
        return Set.of(KIND);
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> contests.lockRow(attempt.subject())
                .filter(contest -> !contest.isFinished())
                .map(this::advance)
                .orElse(Next.DONE));
    }

    private Next advance(ContestRow contest) {
        if (contest.status != Contest.Status.CLOSING && contest.isClosedAt(contests.now())) {
            close(contest);
        }
        if (contest.status == Contest.Status.OPEN) {
            return Next.DONE;
        }
        boolean more = formats.of(contest).advance(contest);
        return more ? Next.again("") : Next.DONE;
    }

    private void close(ContestRow contest) {
        contest.status = Contest.Status.CLOSING;
        formats.of(contest).close(contest);
        notifier.send(ContestRow.topicOf(contest.publicId));
    }
}
