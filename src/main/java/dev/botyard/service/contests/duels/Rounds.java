package dev.botyard.service.contests.duels;

import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Contests;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rounds of a contest of duels as anyone sees them, and each entrant's next duel. */
@Singleton
public class Rounds {
    public record Round(int round, boolean finished, List<Duel> duels, List<EntrantName> byes) {}

    /** The reason, the winner and the ore come with the game's end. */
    public record Duel(
            UUID gameId,
            List<Side> seats,
            @Nullable String reason,
            @Nullable Integer winner) {}

    public record Side(
            UUID id, @Nullable String name, @Nullable Integer ore) {}

    /** All but the status is there only while playing. */
    public record NextDuel(
            Status status,
            @Nullable Integer round,
            @Nullable UUID gameId,
            @Nullable Integer seat,
            @Nullable EntrantName opponent) {
        public enum Status {
            WAITING,
            PLAYING,
            DONE
        }
    }

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final DuelRepository duels;
    private final Transactions transactions;
    private final Waiting waiting;
    private final GameModules modules;

    Rounds(
            ContestRepository contests,
            EntrantRepository entrants,
            DuelRepository duels,
            Transactions transactions,
            Waiting waiting,
            GameModules modules) {
        this.contests = contests;
        this.entrants = entrants;
        this.duels = duels;
        this.transactions = transactions;
        this.waiting = waiting;
        this.modules = modules;
    }

    public List<Round> all(UUID id) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            Map<Integer, List<DuelRow>> rows = duels.all(contest).stream()
                    .collect(Collectors.groupingBy(duel -> duel.round, LinkedHashMap::new, Collectors.toList()));
            Map<Long, EntrantName> names =
                    entrants.all(contest).stream().collect(Collectors.toMap(row -> row.id, EntrantRow::toName));
            return rows.values().stream()
                    .map(round -> show(
                            round,
                            entrant -> Optional.ofNullable(names.get(entrant)).orElseThrow(Contests::noSuchContest)))
                    .toList();
        });
    }

    public NextDuel next(UUID id, Player player) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            contest.requireRounds(modules);
            EntrantRow entrant = entrants.own(contest, player);
            return duels.underWay(contest, entrant)
                    .filter(duel -> !Objects.equals(entrant.movedInRound, duel.round))
                    .map(duel -> playing(duel, entrant))
                    .orElseGet(() -> idle(contest));
        });
    }

    /** Completes once the entrant has a duel to play or none left, and empty when the time is up. */
    public CompletableFuture<Optional<NextDuel>> await(UUID id, Player player, Duration longest) {
        return waiting.until(
                ContestRow.topicOf(id),
                longest,
                () -> Optional.of(next(id, player)).filter(next -> next.status() != NextDuel.Status.WAITING));
    }

    private NextDuel playing(DuelRow duel, EntrantRow entrant) {
        int seat = duel.firstId == entrant.id ? 0 : 1;
        EntrantName opponent = entrants.findByIdOptional(duel.entrant(1 - seat))
                .orElseThrow(Contests::noSuchContest)
                .toName();
        return new NextDuel(NextDuel.Status.PLAYING, duel.round, duel.game, seat, opponent);
    }

    private NextDuel idle(ContestRow contest) {
        boolean done = contest.isClosedAt(contests.now())
                || (contest.startedAt != null && Objects.equals(contest.rounds, contest.round));
        return new NextDuel(done ? NextDuel.Status.DONE : NextDuel.Status.WAITING, null, null, null, null);
    }

    private static Round show(List<DuelRow> rows, Function<Long, EntrantName> names) {
        List<Duel> played = new ArrayList<>();
        List<EntrantName> byes = new ArrayList<>();
        for (DuelRow row : rows) {
            if (row.game == null) {
                byes.add(names.apply(row.firstId));
            } else {
                played.add(
                        new Duel(row.game, List.of(side(row, 0, names), side(row, 1, names)), row.reason, row.winner));
            }
        }
        return new Round(rows.get(0).round, rows.stream().allMatch(DuelRow::isOver), played, byes);
    }

    private static Side side(DuelRow duel, int seat, Function<Long, EntrantName> names) {
        EntrantName entrant = names.apply(duel.entrant(seat));
        return new Side(entrant.id(), entrant.name(), duel.isOver() ? duel.ore(seat) : null);
    }
}
