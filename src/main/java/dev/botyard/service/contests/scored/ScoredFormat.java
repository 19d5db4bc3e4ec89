package dev.botyard.service.contests.scored;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.evaluations.ScoreListener;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.evaluations.ScriptScoring;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.ScriptedGame;
import dev.botyard.service.play.StoredJson;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Contests in which each entrant's script is scored on the same seeds. An entrant has one evaluation
 * at most: on the practice seeds while the contest is open, and then on the final ones.
 */
@Singleton
class ScoredFormat extends ScriptFormat implements ScoreListener {
    /** How many final evaluations one transaction adds, so that the first are under way at once and the lock is brief. */
    private static final int FINALS_AT_ONCE = 25;

    private record Awaiting(ContestRow contest, EntrantRow entrant) {}

    private final EntryRepository entries;
    private final ScriptScoring scoring;
    private final ChangeNotifier notifier;
    private final GameModules modules;

    ScoredFormat(
            ContestRepository contests,
            EntrantRepository entrants,
            EntryRepository entries,
            ScriptScoring scoring,
            ChangeNotifier notifier,
            GameModules modules) {
        super(contests, entrants);
        this.entries = entries;
        this.scoring = scoring;
        this.notifier = notifier;
        this.modules = modules;
    }

    @Override
    public Class<ScriptedGame> capability() {
        return ScriptedGame.class;
    }

    @Override
    void practise(ContestRow contest, EntrantRow entrant, EntryRow entry) {
        entry.status = ContestEntry.Status.SCORING;
        entrant.evaluationId = start(contest, contest.practiceSeed, entry, requireNonNull(entrant.playerId));
    }

    @Override
    public void stop(ContestRow contest, List<EntrantRow> stopped) {
        List<EntrantRow> busy =
                stopped.stream().filter(entrant -> entrant.evaluationId != null).toList();
        for (EntrantRow entrant : busy) {
            scoring.discard(requireNonNull(entrant.evaluationId));
            entrant.evaluationId = null;
        }
        entries.skipUnscored(busy.stream().map(entrant -> entrant.id).toList());
    }

    /** Drops all practice that is still being scored, so that the final scoring has the processors. */
    @Override
    public void close(ContestRow contest) {
        List<EntrantRow> all = entrants.all(contest);
        stop(contest, all);
        all.forEach(entrant -> entrant.finalDue = entrant.entries > 0);
    }

    /** Begins some final evaluations. */
    @Override
    public boolean advance(ContestRow contest) {
        List<EntrantRow> due = entrants.finalsToBegin(contest, FINALS_AT_ONCE);
        due.forEach(entrant -> beginFinal(contest, entrant));
        finishIfScored(contest);
        return due.size() == FINALS_AT_ONCE;
    }

    @Override
    public Contest.@Nullable Stall stall(ContestRow contest) {
        return contest.status == Contest.Status.CLOSING && scoring.anyStalled(entrants.evaluations(contest))
                ? Contest.Stall.SCORING
                : null;
    }

    @Override
    public String purpose(String type) {
        return "contest";
    }

    @Override
    public void scored(String type, long evaluationId, ScriptResult result) {
        lockAwaiting(evaluationId)
                .ifPresent(found -> settle(found.contest(), found.entrant(), StoredJson.write(result)));
    }

    /** An entrant can ask for practice again, but nobody can for a final score. */
    @Override
    public boolean giveUp(String type, long evaluationId) {
        Optional<Awaiting> awaiting = lockAwaiting(evaluationId);
        if (awaiting.isPresent() && awaiting.get().entrant().finalDue) {
            return false;
        }
        awaiting.ifPresent(found -> settle(found.contest(), found.entrant(), null));
        return true;
    }

    private Optional<Awaiting> lockAwaiting(long evaluationId) {
        return entrants.contestAwaiting(evaluationId)
                .flatMap(contests::lockRow)
                .flatMap(contest -> entrants.awaiting(evaluationId).map(entrant -> new Awaiting(contest, entrant)));
    }

    private void settle(ContestRow contest, EntrantRow entrant, @Nullable String result) {
        entrant.evaluationId = null;
        if (entrant.finalDue) {
            entrant.finalDue = false;
            entrant.finalResult = result;
            finishIfScored(contest);
            return;
        }
        EntryRow entry = entries.last(entrant).orElseThrow();
        entry.result = result;
        entry.status = result == null ? ContestEntry.Status.FAILED : ContestEntry.Status.SCORED;
        if (result != null) {
            entrant.practiceResult = result;
        }
        notifier.send(topicOf(contest.publicId, requireNonNull(entrant.playerId)));
    }

    private void finishIfScored(ContestRow contest) {
        if (entrants.countFinalsDue(contest) > 0) {
            return;
        }
        // During an upgrade, an instance of release 1.1.0 may have given up a final evaluation.
        List<EntrantRow> givenUp = entrants.all(contest).stream()
                .filter(EntrantRow::lacksFinalScore)
                .toList();
        givenUp.forEach(entrant -> beginFinal(contest, entrant));
        if (givenUp.isEmpty()) {
            contest.finish(contests.now());
            notifier.send(ContestRow.topicOf(contest.publicId));
        }
    }

    private void beginFinal(ContestRow contest, EntrantRow entrant) {
        entrant.finalDue = true;
        entrant.evaluationId =
                start(contest, contest.finalSeed, entries.last(entrant).orElseThrow(), contest.organiserId);
    }

    private long start(ContestRow contest, String seed, EntryRow entry, long ownerId) {
        ScriptScoring.Course course = new ScriptScoring.Course(
                contest.requireGame(ScriptedGame.class, modules),
                contest.rules(modules),
                new Seed(seed),
                contest.games);
        return scoring.start(this, course, entry.source, ownerId);
    }
}
