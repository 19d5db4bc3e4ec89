package dev.botyard.service.leaderboards;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.Secrets;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.leaderboards.ScriptBoard.Draw;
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
 * one transaction. Each board's one job comes from a migration, and never ends.
 */
@Singleton
class SeedRedrawJob implements JobKind {
    private final Map<String, ScriptBoard<?>> boardsByKind;

    SeedRedrawJob(ScriptBoards boards) {
        this.boardsByKind = boards.all().stream()
                .collect(Collectors.toMap(board -> "redraw_" + board.name() + "_seeds", board -> board));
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
        return boardsByKind.keySet();
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> step(requireNonNull(boardsByKind.get(attempt.kind()))));
    }

    private Next step(ScriptBoard<?> board) {
        EntryRepository entries = new EntryRepository(board);
        List<Draw> draws = entries.lockDraws();
        if (draws.size() == 1) {
            entries.addDraw(Secrets.randomHex(256));
            return Next.again("");
        }
        Instant now = entries.now();
        if (!board.catchUp(draws.get(0))) {
            return Next.at(now.plusSeconds(1));
        }
        board.retire(draws.get(1));
        entries.retire(draws.get(1));
        return Next.at(mondayAfter(now));
    }
}
