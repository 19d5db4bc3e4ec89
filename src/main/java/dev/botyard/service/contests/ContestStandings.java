package dev.botyard.service.contests;

import dev.botyard.platform.db.Transactions;
import dev.botyard.service.evaluations.Score;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Ranks a contest's entrants. Ties share a rank, and are listed in the order that they joined. */
@Singleton
public class ContestStandings {
    public enum Basis {
        PRACTICE,
        FINAL,
        DUELS
    }

    /** {@code finals} is by entrant's id. It has those with a script while a scored contest is closing. */
    public record Sheet(String contestName, Basis basis, List<Row> rows, Map<UUID, Row> finals) {}

    /** A row has a mean or duels, as its format has it. An entrant with no scored script has neither, and no rank. */
    public record Row(
            @Nullable Integer rank,
            EntrantName entrant,
            @Nullable Score mean,
            @Nullable DuelTotals duels) {}

    public record DuelTotals(int score, int ore, int wins, int losses, int byes) {}

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final Transactions transactions;
    private final ContestFormats formats;

    ContestStandings(
            ContestRepository contests, EntrantRepository entrants, Transactions transactions, ContestFormats formats) {
        this.contests = contests;
        this.entrants = entrants;
        this.transactions = transactions;
        this.formats = formats;
    }

    public Sheet of(UUID id) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            return formats.of(contest).standings(contest, entrants.takingPart(contest));
        });
    }

    public static <T> List<Row> ranked(List<T> results, Comparator<T> bestFirst, BiFunction<Integer, T, Row> row) {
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
