package dev.botyard.service.contests.scored;

import dev.botyard.engine.Rules;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormat;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.ContestStandings;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** A format in which entrants enter scripts, which are measured on practice seeds and after the close on final ones. */
abstract class ScriptFormat implements ContestFormat {
    protected final EntrantRepository entrants;
    protected final ContestRepository contests;

    ScriptFormat(ContestRepository contests, EntrantRepository entrants) {
        this.contests = contests;
        this.entrants = entrants;
    }

    static Topic topicOf(UUID contest, long playerRowId) {
        return Topic.of("contest-entry", contest + ":" + playerRowId);
    }

    /** It takes the entrant's own turns on the processors, so one slow script holds up nobody else's score. */
    abstract void practise(ContestRow contest, EntrantRow entrant, EntryRow entry);

    @Override
    public Contest.Progress progress(ContestRow contest, Rules rules, int count, Instant now) {
        if (contest.isFinished()) {
            return new Contest.Scoring(
                    ratesScripts(), contest.games, contest.openScripts, null, contest.finalSeed, contest.practiceSeed);
        }
        Integer awaiting = null;
        if (contest.isClosedAt(now)) {
            awaiting = contest.status == Contest.Status.CLOSING
                    ? entrants.countFinalsDue(contest)
                    : entrants.countWithScripts(contest);
        }
        return new Contest.Scoring(ratesScripts(), contest.games, contest.openScripts, awaiting, null, null);
    }

    @Override
    public ContestStandings.Sheet standings(ContestRow contest, List<EntrantRow> takingPart) {
        return ScoredStandings.of(contest, takingPart, contests.now());
    }
}
