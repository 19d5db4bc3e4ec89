package dev.botyard.service.tournaments;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.batches.Bout;
import dev.botyard.service.batches.Chunk;
import dev.botyard.service.batches.GameResult;
import dev.botyard.service.evaluations.EvaluationPlan;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The job that plays the meetings in which a contender is the newer side. Each run plays a chunk of the meeting that has
 * had the fewest games, so even a slow script soon has some against every opponent.
 */
@Singleton
class MeetingJob implements JobKind {
    static final String KIND = "play_meetings";

    /** The state once an overdue contender has asked to be listed by its games so far. */
    private static final String LISTED_EARLY = "listed";

    private record Side(Contender contender, ContenderRepository.Script script) {
        Program programIn(TournamentGame game) {
            String bot = contender.bot();
            return bot == null ? game.fromScript(requireNonNull(script.source())) : new BotProgram(bot);
        }
    }

    private record Due(Tournament tournament, MeetingRepository.Meeting meeting, Side newer, Side older) {}

    private final TournamentRepository tournaments;
    private final ContenderRepository contenders;
    private final MeetingRepository meetings;
    private final Transactions transactions;
    private final ComputePool pool;
    private final GameModules modules;
    private final Jobs jobs;
    private final Counter gamesPlayed;

    MeetingJob(
            TournamentRepository tournaments,
            ContenderRepository contenders,
            MeetingRepository meetings,
            Transactions transactions,
            ComputePool pool,
            GameModules modules,
            Jobs jobs,
            MeterRegistry meters) {
        this.tournaments = tournaments;
        this.contenders = contenders;
        this.meetings = meetings;
        this.transactions = transactions;
        this.pool = pool;
        this.modules = modules;
        this.jobs = jobs;
        this.gamesPlayed = meters.counter("botyard.tournament.games");
    }

    @Override
    public Set<String> names() {
        return Set.of(KIND);
    }

    @Override
    public void run(Attempt attempt) {
        Optional<Due> due = transactions.call(() -> due(attempt.subject()));
        if (due.isPresent()) {
            List<GameResult> games = play(due.get(), attempt);
            attempt.commit(() -> store(due.get(), games, attempt.state()));
            gamesPlayed.increment(games.size());
        } else {
            attempt.commit(() -> finishIfOver(attempt));
        }
    }

    private Optional<Due> due(long contenderId) {
        return tournaments
                .of(contenderId)
                .flatMap(tournament -> meetings.next(tournament, contenderId)
                        .flatMap(meeting -> side(meeting.newer())
                                .flatMap(newer -> side(meeting.older())
                                        .map(older -> new Due(tournament, meeting, newer, older)))));
    }

    private Optional<Side> side(long id) {
        return contenders
                .withId(id)
                .flatMap(contender -> contenders.scriptOf(id).map(script -> new Side(contender, script)));
    }

    private List<GameResult> play(Due due, Attempt attempt) {
        Tournament tournament = due.tournament();
        TournamentGame game = tournament.gameIn(modules);
        Rules rules = StoredJson.readRules(tournament.rules(), game);
        Seed seed = Schedule.seedOf(
                tournament.seed(), due.newer().contender(), due.older().contender());
        Program newer = due.newer().programIn(game);
        Program older = due.older().programIn(game);
        Iterator<Bout> pairs = IntStream.range(due.meeting().results().games() / 2, tournament.games() / 2)
                .mapToObj(pair -> Bout.pair(game, rules, EvaluationPlan.seedOfGame(seed, pair), newer, older))
                .iterator();
        List<GameResult> games = new ArrayList<>();
        pool.runForJob(new Chunk<>(pairs, pair -> games.addAll(pair.results()), attempt::mustStop));
        return games;
    }

    private Next store(Due due, List<GameResult> games, String state) {
        Contender newer = due.newer().contender();
        if (due.older().contender().isBot()) {
            Conduct conduct = Conduct.read(due.newer().script().conduct());
            games.forEach(conduct::add);
            contenders.saveConduct(newer.id(), conduct);
        }
        meetings.count(due.meeting(), WinLoss.of(games));
        if (newer.overdue() && !newer.rated() && !state.equals(LISTED_EARLY)) {
            jobs.addChore(RatingJob.KIND, due.tournament().id());
            return Next.again(LISTED_EARLY);
        }
        return Next.again(state);
    }

    /** Nothing is due also when an opponent has left between two reads, and other meetings remain. */
    private Next finishIfOver(Attempt attempt) {
        Optional<Tournament> tournament = tournaments.of(attempt.subject());
        if (tournament.flatMap(found -> meetings.next(found, attempt.subject())).isPresent()) {
            return Next.again(attempt.state());
        }
        tournament.ifPresent(found -> jobs.addChore(RatingJob.KIND, found.id()));
        return Next.DONE;
    }
}
