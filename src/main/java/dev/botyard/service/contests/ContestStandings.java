package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.Transactions;
import dev.botyard.service.analysis.Score;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Ranks a contest's entrants. Ties share a rank, and are listed in the order that they joined. */
@Singleton
public class ContestStandings {
    public enum Basis {
        PRACTICE,
        FINAL,
        DUELS
    }

    /** {@code finals} is by entrant's id. It has those with a script while an escape contest is closing. */
    public record Sheet(String contestName, Basis basis, List<Row> rows, Map<UUID, Row> finals) {}

    /** Escape has a mean and mining has duels. An entrant with no scored script has neither, and no rank. */
    public record Row(
            @Nullable Integer rank,
            EntrantName entrant,
            @Nullable Score mean,
            @Nullable DuelTotals duels) {}

    public record DuelTotals(int score, int ore, int wins, int losses, int byes) {}

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final DuelRepository duels;
    private final Transactions transactions;

    ContestStandings(
            ContestRepository contests, EntrantRepository entrants, DuelRepository duels, Transactions transactions) {
        this.contests = contests;
        this.entrants = entrants;
        this.duels = duels;
        this.transactions = transactions;
    }

    public Sheet of(UUID id) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            List<EntrantRow> field = entrants.takingPart(contest);
            if (contest.isMining()) {
                return new Sheet(contest.name, Basis.DUELS, byDuels(field, duels.all(contest)), Map.of());
            }
            if (contest.isFinished()) {
                return new Sheet(contest.name, Basis.FINAL, byMean(field, entrant -> entrant.finalResult), Map.of());
            }
            return new Sheet(
                    contest.name,
                    Basis.PRACTICE,
                    byMean(field, entrant -> entrant.practiceResult),
                    contest.isClosedAt(contests.now()) ? finalsSoFar(field) : Map.of());
        });
    }

    private static Map<UUID, Row> finalsSoFar(List<EntrantRow> field) {
        List<EntrantRow> entered =
                field.stream().filter(entrant -> entrant.entries > 0).toList();
        return byMean(entered, entrant -> entrant.finalResult).stream()
                .collect(Collectors.toMap(row -> row.entrant().id(), row -> row));
    }

    private static List<Row> byDuels(List<EntrantRow> field, List<DuelRow> played) {
        Map<Long, EntrantName> names = field.stream().collect(Collectors.toMap(row -> row.id, EntrantRow::toName));
        List<Form> forms = Form.of(field.stream().map(row -> row.id).toList(), played);
        return ranked(
                forms,
                Form.BEST_FIRST,
                (rank, form) -> new Row(
                        rank,
                        requireNonNull(names.get(form.entrant())),
                        null,
                        new DuelTotals(form.score(), form.ore(), form.wins(), form.losses(), form.byes())));
    }

    private static List<Row> byMean(List<EntrantRow> field, Function<EntrantRow, @Nullable String> stored) {
        record Scored(EntrantName entrant, Score score) {}
        List<Scored> scored = new ArrayList<>();
        List<Row> unscored = new ArrayList<>();
        for (EntrantRow entrant : field) {
            ScriptResult result = ScriptResult.read(stored.apply(entrant), false);
            if (result == null) {
                unscored.add(new Row(null, entrant.toName(), null, null));
            } else {
                scored.add(new Scored(entrant.toName(), result.score()));
            }
        }
        List<Row> rows = ranked(
                scored,
                Comparator.comparingDouble(each -> -each.score().mean()),
                (rank, each) -> new Row(rank, each.entrant(), each.score(), null));
        rows.addAll(unscored);
        return rows;
    }

    private static <T> List<Row> ranked(List<T> results, Comparator<T> bestFirst, BiFunction<Integer, T, Row> row) {
        List<T> sorted = results.stream().sorted(bestFirst).toList();
        List<Row> rows = new ArrayList<>();
        int rank = 1;
        for (T result : sorted) {
            if (bestFirst.compare(sorted.get(rank - 1), result) != 0) {
                rank = rows.size() + 1;
            }
            rows.add(row.apply(rank, result));
        }
        return rows;
    }
}
