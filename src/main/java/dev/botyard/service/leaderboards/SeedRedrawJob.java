package dev.botyard.service.leaderboards;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.Secrets;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.evaluations.ScriptScoring;
import dev.botyard.service.leaderboards.ScriptBoardRepository.Draw;
import dev.botyard.service.play.GameModules;
import jakarta.inject.Singleton;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The chore that draws new seeds each Monday, rescores every entry on them out of sight, and then lists them all in
 * one transaction. Each game's one job comes from a migration, and never ends.
 */
@Singleton
class SeedRedrawJob implements JobKind {
    /** Enough to keep many instances busy until the next look, and few enough for a short transaction. */
    private static final int AT_ONCE = 100;

    private final Map<String, LeaderboardGame> gamesByKind;
    private final LeaderboardScores scores;
    private final ScriptScoring scoring;

    SeedRedrawJob(GameModules modules, LeaderboardScores scores, ScriptScoring scoring) {
        this.gamesByKind = modules.with(LeaderboardGame.class).stream()
                .collect(Collectors.toMap(game -> "redraw_" + game.type() + "_seeds", game -> game));
        this.scores = scores;
        this.scoring = scoring;
    }

    static Instant mondayAfter(Instant time) {
        return time.atZone(ZoneOffset.UTC)
                .toLocalDate()
                .with(TemporalAdjusters.next(DayOfWeek.MONDAY))
                .atStartOfDay(ZoneOffset.UTC)
                .toInstant();
    }

    @Override
    public Set<String> names() {
        return gamesByKind.keySet();
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> step(requireNonNull(gamesByKind.get(attempt.kind()))));
    }

    private Next step(LeaderboardGame game) {
        ScriptBoardRepository board = new ScriptBoardRepository(game.type());
        List<Draw> draws = board.lockDraws();
        if (draws.size() == 1) {
            board.addDraw(Secrets.randomHex(256));
            return Next.again("");
        }
        Draw next = draws.get(0);
        Instant now = board.now();
        long room = Math.max(0, AT_ONCE - board.countUnderWay(next));
        List<ScriptBoardRepository.Script> unscored = board.unscored(next, room + 1);
        unscored.stream().limit(room).forEach(script -> scores.start(game, next, script, Jobs.SERVER));
        if (!unscored.isEmpty() || board.awaitsListedEntries(next)) {
            return Next.at(now.plusSeconds(1));
        }
        board.retire(draws.get(1)).forEach(scoring::discard);
        return Next.at(mondayAfter(now));
    }
}
