package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.platform.Secrets;
import dev.botyard.service.competition.Duels;
import dev.botyard.service.games.Competition;
import dev.botyard.service.games.CompetitiveGames;
import dev.botyard.service.games.NewGame;
import dev.botyard.service.games.Visibility;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Pairs the next round of a locked mining contest, and starts all its games in the caller's transaction. */
@Singleton
class RoundStarter {
    private static final int BOARD_SEED_BITS = 128;

    private final EntrantRepository entrants;
    private final DuelRepository duels;
    private final CompetitiveGames games;
    private final Players accounts;
    private final ContestRepository contests;

    RoundStarter(
            EntrantRepository entrants,
            DuelRepository duels,
            CompetitiveGames games,
            Players accounts,
            ContestRepository contests) {
        this.entrants = entrants;
        this.duels = duels;
        this.games = games;
        this.accounts = accounts;
        this.contests = contests;
    }

    /** False when no round is left, or nobody to play one. */
    boolean startNext(ContestRow contest) {
        Map<Long, Player> players = entrants.players(contest);
        Map<Long, NewGame.NewSeat> seats = new HashMap<>();
        entrants.takingPart(contest)
                .forEach(row -> seats.put(row.id, new NewGame.NewSeat(players.get(row.id), row.bot, null)));
        if (contest.round >= requireNonNull(contest.rounds) || seats.size() < 2) {
            return false;
        }
        contest.round++;
        // Drawn only now and never stored, so nothing can give a later round's board away.
        Seed board = new Seed(Secrets.randomHex(BOARD_SEED_BITS));
        MiningRules rules = (MiningRules) contest.rules();
        Player host = contests.organiser(contest);
        accounts.holdAll(
                Stream.concat(Stream.of(host), players.values().stream()).toList());
        for (Pair pair : pairs(contest, seats.keySet())) {
            DuelRow duel = new DuelRow(contest.id, contest.round, pair);
            if (pair.second() != null) {
                List<NewGame.NewSeat> taken =
                        List.of(requireNonNull(seats.get(pair.first())), requireNonNull(seats.get(pair.second())));
                NewGame game = Duels.onBoardOf(board, rules, Visibility.UNLISTED, taken);
                duel.game = games.start(Competition.CONTEST, host, game)
                        .state()
                        .summary()
                        .id();
            }
            duels.persist(duel);
        }
        return true;
    }

    private List<Pair> pairs(ContestRow contest, Set<Long> present) {
        // Public ids are random, so their order is a draw of lots that stays the same.
        List<Long> byLot = entrants.all(contest).stream()
                .sorted(Comparator.comparing(row -> row.publicId))
                .map(row -> row.id)
                .toList();
        if (contest.format == Plan.Format.SWISS) {
            return Swiss.round(Form.of(byLot.stream().filter(present::contains).toList(), duels.all(contest)));
        }
        return RoundRobin.round(byLot, contest.round).stream()
                .flatMap(pair -> pair.among(present).stream())
                .toList();
    }
}
