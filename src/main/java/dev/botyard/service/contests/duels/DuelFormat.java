package dev.botyard.service.contests.duels;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormat;
import dev.botyard.service.contests.ContestProgressJob;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.ContestStandings;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.RoundPlan;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.clock.GameClock;
import dev.botyard.service.play.lobby.CompetitiveGames;
import dev.botyard.service.play.lobby.Duels;
import dev.botyard.service.play.turns.CompetitiveGameEnded;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Contests in rounds of duels. All the games of a round start in one transaction. */
@Singleton
class DuelFormat implements ContestFormat {

    private final EntrantRepository entrants;
    private final DuelRepository duels;
    private final CompetitiveGames games;
    private final Players accounts;
    private final ContestRepository contests;
    private final GameModules modules;
    private final Jobs jobs;
    private final ChangeNotifier notifier;
    private final GameClock clock;

    DuelFormat(
            EntrantRepository entrants,
            DuelRepository duels,
            CompetitiveGames games,
            Players accounts,
            ContestRepository contests,
            GameModules modules,
            Jobs jobs,
            ChangeNotifier notifier,
            GameClock clock) {
        this.entrants = entrants;
        this.duels = duels;
        this.games = games;
        this.accounts = accounts;
        this.contests = contests;
        this.modules = modules;
        this.jobs = jobs;
        this.notifier = notifier;
        this.clock = clock;
    }

    @Override
    public Class<DuelGame> capability() {
        return DuelGame.class;
    }

    /** A round that has just begun needs another look, since it may have nothing but byes. */
    @Override
    public boolean advance(ContestRow contest) {
        if (!duels.underWay(contest).isEmpty()) {
            return false;
        }
        notifier.send(ContestRow.topicOf(contest.publicId));
        if (contest.status == Contest.Status.RUNNING && startNext(contest)) {
            return true;
        }
        contest.finish(contests.now());
        return false;
    }

    @Override
    public Contest.@Nullable Stall stall(ContestRow contest) {
        List<UUID> games = duels.underWay(contest).stream()
                .map(duel -> requireNonNull(duel.game))
                .toList();
        return clock.anyParked(games) ? Contest.Stall.ADVANCING : null;
    }

    @Override
    public Contest.Progress progress(ContestRow contest, Rules rules, int count, Instant now) {
        RoundPlan plan = contest.plan(count);
        return new Contest.Schedule(plan, contest.round, plan.longest(rules));
    }

    @Override
    public ContestStandings.Sheet standings(ContestRow contest, List<EntrantRow> takingPart) {
        Map<Long, EntrantName> names = takingPart.stream().collect(Collectors.toMap(row -> row.id, EntrantRow::toName));
        List<ContestStandings.Row> rows = ContestStandings.ranked(
                DuelRecord.of(takingPart.stream().map(row -> row.id).toList(), duels.all(contest)),
                DuelRecord.BEST_FIRST,
                (rank, results) -> new ContestStandings.Row(
                        rank,
                        requireNonNull(names.get(results.entrant())),
                        null,
                        new ContestStandings.DuelTotals(
                                results.score(), results.ore(), results.wins(), results.losses(), results.byes())));
        return new ContestStandings.Sheet(contest.name, ContestStandings.Basis.DUELS, rows, Map.of());
    }

    /** A duel under way stays with the account that sits in it. */
    @Override
    public void move(ContestRow contest, EntrantRow entrant, Player to) {
        entrant.movedInRound = contest.round;
    }

    /** This holds the game's lock, so it leaves the contest's to the chore. */
    void recordDuel(@Observes CompetitiveGameEnded ended) {
        if (ended.competition() == Competition.CONTEST) {
            duels.ofGame(ended.game().id()).ifPresent(duel -> {
                duels.recordEnding(ended.game(), winner(duel, ended.game()));
                jobs.addChore(ContestProgressJob.KIND, duel.contestId);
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

    /** False when no round is left, or nobody to play one. */
    private boolean startNext(ContestRow contest) {
        Map<Long, Player> players = entrants.players(contest);
        Map<Long, NewGame.NewSeat> seats = new HashMap<>();
        entrants.takingPart(contest)
                .forEach(row -> seats.put(row.id, new NewGame.NewSeat(players.get(row.id), row.bot, null)));
        if (contest.round >= requireNonNull(contest.rounds) || seats.size() < 2) {
            return false;
        }
        contest.round++;
        // Drawn only now and never stored, so nothing can give a later round's board away.
        Seed board = Duels.secretSeed();
        DuelGame module = contest.requireGame(DuelGame.class, modules);
        Rules rules = contest.rules(modules);
        Player host = contests.organiser(contest);
        accounts.holdAll(
                Stream.concat(Stream.of(host), players.values().stream()).toList());
        for (Pair pair : pairs(contest, seats.keySet())) {
            DuelRow duel = new DuelRow(contest.id, contest.round, pair);
            if (pair.second() != null) {
                List<NewGame.NewSeat> taken =
                        List.of(requireNonNull(seats.get(pair.first())), requireNonNull(seats.get(pair.second())));
                NewGame game = Duels.ofRound(module, rules, board, taken);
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
        if (contest.format == RoundPlan.Format.SWISS) {
            return Swiss.round(
                    DuelRecord.of(byLot.stream().filter(present::contains).toList(), duels.all(contest)));
        }
        return RoundRobin.round(byLot, contest.round).stream()
                .flatMap(pair -> pair.among(present).stream())
                .toList();
    }
}
