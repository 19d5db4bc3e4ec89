package dev.botyard.service.contests.scored;

import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.ContestStandings;
import dev.botyard.service.contests.ContestStandings.Basis;
import dev.botyard.service.contests.ContestStandings.Row;
import dev.botyard.service.contests.ContestStandings.Sheet;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.evaluations.ScriptResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Ranks entrants by their scripts' mean scores or ratings: on the practice seeds until the contest has finished. */
final class ScoredStandings {
    private ScoredStandings() {}

    static Sheet of(ContestRow contest, List<EntrantRow> entrants, Instant now) {
        if (contest.isFinished()) {
            return new Sheet(contest.name, Basis.FINAL, byMean(entrants, entrant -> entrant.finalResult), Map.of());
        }
        return new Sheet(
                contest.name,
                Basis.PRACTICE,
                byMean(entrants, entrant -> entrant.practiceResult),
                contest.isClosedAt(now) ? finalsSoFar(entrants) : Map.of());
    }

    private static Map<UUID, Row> finalsSoFar(List<EntrantRow> entrants) {
        List<EntrantRow> entered =
                entrants.stream().filter(entrant -> entrant.entries > 0).toList();
        return byMean(entered, entrant -> entrant.finalResult).stream()
                .collect(Collectors.toMap(row -> row.entrant().id(), row -> row));
    }

    private static List<Row> byMean(List<EntrantRow> entrants, Function<EntrantRow, @Nullable String> stored) {
        record Scored(EntrantName entrant, Score score) {}
        List<Scored> scored = new ArrayList<>();
        List<Row> unscored = new ArrayList<>();
        for (EntrantRow entrant : entrants) {
            ScriptResult result = ScriptResult.read(stored.apply(entrant), false);
            if (result == null) {
                unscored.add(new Row(null, entrant.toName(), null, null));
            } else {
                scored.add(new Scored(entrant.toName(), result.score()));
            }
        }
        List<Row> rows = ContestStandings.ranked(
                scored,
                Comparator.comparingDouble(each -> -each.score().mean()),
                (rank, each) -> new Row(rank, each.entrant(), each.score(), null));
        rows.addAll(unscored);
        return rows;
    }
}
