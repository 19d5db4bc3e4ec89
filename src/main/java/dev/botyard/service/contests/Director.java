package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.platform.waiting.Hints;
import dev.botyard.service.games.Competition;
import dev.botyard.service.games.CompetitiveGameEnded;
import dev.botyard.service.games.GameSummary;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The chore that moves a contest on: to its next round, to its final scoring, or to its end. It works out what is due
 * from the stored contest alone, under its lock, so it may run at any time and any number of times.
 */
@Singleton
class Director implements JobKind {
    private static final String KIND = "advance_contest";

    private final ContestRepository contests;
    private final DuelRepository duels;
    private final EntrantRepository entrants;
    private final ScriptScoring scoring;
    private final RoundStarter rounds;
    private final RosterAccountRepository rosterAccounts;
    private final Jobs jobs;
    private final Hints hints;

    Director(
            ContestRepository contests,
            DuelRepository duels,
            EntrantRepository entrants,
            ScriptScoring scoring,
            RoundStarter rounds,
            RosterAccountRepository rosterAccounts,
            Jobs jobs,
            Hints hints) {
        this.contests = contests;
        this.duels = duels;
        this.entrants = entrants;
        this.scoring = scoring;
        this.rounds = rounds;
        this.rosterAccounts = rosterAccounts;
        this.jobs = jobs;
        this.hints = hints;
    }

    /** Has the contest looked at now and at its closing time. Like the next two, it needs the contest's lock. */
    void wake(ContestRow contest) {
        jobs.remove(KIND, contest.id);
        jobs.addChore(KIND, contest.id);
        if (contest.closesAt != null) {
            jobs.schedule(KIND, contest.id, contest.closesAt);
        }
    }

    void closeNow(ContestRow contest) {
        Instant now = contests.now();
        if (!contest.isClosedAt(now)) {
            contest.closesAt = now;
            close(contest);
        }
        wake(contest);
    }

    void delete(ContestRow contest) {
        List<EntrantRow> all = entrants.all(contest);
        rosterAccounts.noteLeaving(contest, all);
        scoring.stop(all);
        jobs.remove(KIND, contest.id);
        contests.flush();
        contests.delete("id", contest.id);
        hints.send(ContestRow.topicOf(contest.publicId));
    }

    /** What keeps failing, and so holds the contest up. */
    Contest.@Nullable Stall stall(ContestRow contest) {
        if (contest.isFinished()) {
            return null;
        }
        if (jobs.anyParked(KIND, List.of(contest.id))) {
            return Contest.Stall.ADVANCING;
        }
        return scoring.isStalled(contest) ? Contest.Stall.SCORING : null;
    }

    @Override
    public String name() {
        return KIND;
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> contests.lockRow(attempt.subject())
                .filter(contest -> !contest.isFinished())
                .map(this::advance)
                .orElse(Next.DONE));
    }

    /** This holds the game's lock, so it leaves the contest's to the chore. */
    void recordDuel(@Observes CompetitiveGameEnded ended) {
        if (ended.competition() == Competition.CONTEST) {
            duels.ofGame(ended.game().id()).ifPresent(duel -> {
                duels.recordEnding(ended.game(), winner(duel, ended.game()));
                jobs.addChore(KIND, duel.contestId);
            });
        }
    }

    /** Nobody loses to an entrant who was removed during the duel. */
    private @Nullable Integer winner(DuelRow duel, GameSummary game) {
        List<Integer> remaining = Stream.of(0, 1)
                .filter(seat -> entrants.findByIdOptional(duel.entrant(seat))
                        .filter(row -> !row.isRemoved())
                        .isPresent())
                .toList();
        return remaining.size() == 1
                ? remaining.get(0)
                : requireNonNull(game.ending()).winner();
    }

    private Next advance(ContestRow contest) {
        if (contest.status != Contest.Status.CLOSING && contest.isClosedAt(contests.now())) {
            close(contest);
        }
        if (contest.status == Contest.Status.OPEN) {
            return Next.DONE;
        }
        boolean more = contest.isMining() ? advanceRounds(contest) : scoring.advanceFinals(contest);
        return more ? Next.again("") : Next.DONE;
    }

    private void close(ContestRow contest) {
        contest.status = Contest.Status.CLOSING;
        scoring.endPractice(contest);
        hints.send(ContestRow.topicOf(contest.publicId));
    }

    /** Returns whether a round has begun. It needs another look, since it may have nothing but byes. */
    private boolean advanceRounds(ContestRow contest) {
        if (duels.anyUnderWay(contest)) {
            return false;
        }
        hints.send(ContestRow.topicOf(contest.publicId));
        if (contest.status == Contest.Status.RUNNING && rounds.startNext(contest)) {
            return true;
        }
        contest.finish(contests.now());
        return false;
    }
}
