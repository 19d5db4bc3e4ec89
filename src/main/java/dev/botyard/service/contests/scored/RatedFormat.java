package dev.botyard.service.contests.scored;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import dev.botyard.service.tournaments.Placing;
import dev.botyard.service.tournaments.Refitted;
import dev.botyard.service.tournaments.Sample;
import dev.botyard.service.tournaments.TournamentGame;
import dev.botyard.service.tournaments.Tournaments;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Contests in which the entrants' duel scripts play each other: in one tournament on the practice seeds, and after the
 * close in another on the final ones. Its chore copies the ratings to the entrants, so that no tournament waits for a
 * contest's lock.
 */
@Singleton
class RatedFormat extends ScriptFormat implements JobKind {
    private static final String KIND = "copy_contest_ratings";

    private final EntryRepository entries;
    private final Tournaments tournaments;
    private final Jobs jobs;
    private final ChangeNotifier notifier;
    private final GameModules modules;

    RatedFormat(
            ContestRepository contests,
            EntrantRepository entrants,
            EntryRepository entries,
            Tournaments tournaments,
            Jobs jobs,
            ChangeNotifier notifier,
            GameModules modules) {
        super(contests, entrants);
        this.entries = entries;
        this.tournaments = tournaments;
        this.jobs = jobs;
        this.notifier = notifier;
        this.modules = modules;
    }

    @Override
    public Class<TournamentGame> capability() {
        return TournamentGame.class;
    }

    @Override
    public boolean ratesScripts() {
        return true;
    }

    @Override
    void practise(ContestRow contest, EntrantRow entrant, EntryRow entry) {
        long player = requireNonNull(entrant.playerId);
        tournaments.enter(terms(contest), List.of(new Tournaments.Entry(player, entry.source, player)));
    }

    /** A finished contest's ratings stay as they are. */
    @Override
    public void stop(ContestRow contest, List<EntrantRow> stopped) {
        entries.skipUnscored(stopped.stream().map(entrant -> entrant.id).toList());
        List<Long> players = stopped.stream()
                .filter(entrant -> entrant.entries > 0)
                .map(entrant -> requireNonNull(entrant.playerId))
                .toList();
        tournaments.withdraw(seedOf(contest), players, !contest.isFinished());
    }

    @Override
    public void move(ContestRow contest, EntrantRow entrant, Player to) {
        tournaments.move(seedOf(contest), requireNonNull(entrant.playerId), to.rowId());
    }

    @Override
    public void close(ContestRow contest) {
        List<EntrantRow> all = entrants.all(contest);
        entries.skipUnscored(all.stream().map(entrant -> entrant.id).toList());
        tournaments.remove(contest.practiceSeed);
        List<Tournaments.Entry> finalists = new ArrayList<>();
        for (EntrantRow entrant : all) {
            entries.last(entrant)
                    .ifPresent(entry -> finalists.add(new Tournaments.Entry(
                            requireNonNull(entrant.playerId), entry.source, contest.organiserId)));
        }
        all.forEach(entrant -> entrant.finalDue = entrant.entries > 0);
        if (!finalists.isEmpty() || all.stream().anyMatch(entrant -> entrant.bot != null)) {
            tournaments.enter(terms(contest), finalists);
        }
    }

    /** Every game moves every rating, so all are final at once. */
    @Override
    public boolean advance(ContestRow contest) {
        if (!tournaments.isUnderWay(contest.finalSeed)) {
            placings(contest).forEach((entrant, placing) -> {
                entrant.finalDue = false;
                entrant.finalResult = StoredJson.write(requireNonNull(placing.result()));
            });
            contest.finish(contests.now());
            notifier.send(ContestRow.topicOf(contest.publicId));
        }
        return false;
    }

    @Override
    public Contest.@Nullable Stall stall(ContestRow contest) {
        return tournaments.isStalled(seedOf(contest)) || jobs.anyParked(KIND, List.of(contest.id))
                ? Contest.Stall.SCORING
                : null;
    }

    @Override
    public Set<String> names() {
        return Set.of(KIND);
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> {
            contests.lockRow(attempt.subject()).ifPresent(contest -> {
                attempt.absorbTwins();
                if (contest.status == Contest.Status.OPEN) {
                    copyPractice(contest);
                } else if (!contest.isFinished()) {
                    advance(contest);
                }
            });
            return Next.DONE;
        });
    }

    void follow(@Observes Refitted refitted) {
        if (refitted.contestId() != null) {
            jobs.addChore(KIND, refitted.contestId());
        }
    }

    /** The entrant's last script's record so far: in practice, and from the close in the final. */
    List<ContestEntry.Rival> rivalsOf(ContestRow contest, EntrantRow entrant) {
        Map<Long, EntrantName> names = new HashMap<>();
        entrants.remaining(contest).stream()
                .filter(other -> other.playerId != null)
                .forEach(other -> names.put(other.playerId, other.toName()));
        return tournaments.opponentsOf(seedOf(contest), requireNonNull(entrant.playerId)).stream()
                .map(opponent -> new ContestEntry.Rival(
                        opponent.bot(),
                        opponent.player() == null
                                ? null
                                : names.get(opponent.player().rowId()),
                        opponent.results()))
                .toList();
    }

    /** The opponent is a house bot's name, or an id that {@code entrantOf} turns into an entrant's. */
    Sample sample(
            ContestRow contest,
            Player player,
            String opponent,
            Function<String, Optional<UUID>> entrantOf,
            int number) {
        return tournaments.sample(
                terms(contest),
                player,
                opponent,
                id -> entrantOf.apply(id).flatMap(entrant -> entrants.accountOf(contest, entrant)),
                number);
    }

    private void copyPractice(ContestRow contest) {
        placings(contest).forEach((entrant, placing) -> {
            if (placing.result() != null) {
                String result = StoredJson.write(placing.result());
                entrant.practiceResult = result;
                if (placing.rated() && entrant.playerId != null) {
                    entries.scoreLast(entrant, result);
                    notifier.send(topicOf(contest.publicId, entrant.playerId));
                }
            }
        });
    }

    /** The house bots always play, and have a placing here if they are entrants. */
    private Map<EntrantRow, Placing> placings(ContestRow contest) {
        List<Placing> all = tournaments.placings(seedOf(contest));
        Map<EntrantRow, Placing> byEntrant = new HashMap<>();
        for (EntrantRow entrant : entrants.all(contest)) {
            all.stream()
                    .filter(placing -> Objects.equals(placing.playerRowId(), entrant.playerId)
                            && Objects.equals(placing.bot(), entrant.bot))
                    .forEach(placing -> byEntrant.put(entrant, placing));
        }
        return byEntrant;
    }

    private Tournaments.Terms terms(ContestRow contest) {
        return new Tournaments.Terms(
                contest.requireGame(TournamentGame.class, modules),
                contest.rules(modules),
                seedOf(contest),
                contest.games,
                contest.id,
                contest.organiserId);
    }

    private static String seedOf(ContestRow contest) {
        return contest.status == Contest.Status.OPEN ? contest.practiceSeed : contest.finalSeed;
    }
}
