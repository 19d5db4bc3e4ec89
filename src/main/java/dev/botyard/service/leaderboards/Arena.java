package dev.botyard.service.leaderboards;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.littlepython.Script;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.leaderboards.ScriptBoard.Draw;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.turns.Outcome;
import dev.botyard.service.players.Player;
import dev.botyard.service.tournaments.Opponent;
import dev.botyard.service.tournaments.Placing;
import dev.botyard.service.tournaments.Refitted;
import dev.botyard.service.tournaments.Sample;
import dev.botyard.service.tournaments.Strength;
import dev.botyard.service.tournaments.TournamentGame;
import dev.botyard.service.tournaments.TournamentSettings;
import dev.botyard.service.tournaments.Tournaments;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The board of duel scripts: a tournament on each draw. It opens when it is first entered or read, so a server on which
 * nobody uses it never plays a game for it.
 */
@Singleton
public class Arena implements ScriptBoard<Arena.Report> {
    public static final String NAME = "arena";

    public static final Leaderboard<Row> LEADERBOARD = new Leaderboard<>(
            "arena_standing",
            "cast(json_build_object('bot', b.bot, 'rated', b.rated, 'strength', cast(b.strength as json)) as text)",
            Row.class);

    private static final Topic RATINGS = Topic.of("board", NAME);

    /** What the list says of a script or a house bot. */
    public record Row(@Nullable String bot, boolean rated, Strength strength) {}

    /** The score has the rating as its mean, and is there once the script is rated. */
    public record Report(@Nullable Score score, List<Opponent> opponents) {}

    private final TournamentGame game;
    private final int games;
    private final ArenaRepository repository;
    private final Tournaments tournaments;
    private final Transactions transactions;
    private final Waiting waiting;
    private final ChangeNotifier notifier;

    Arena(
            GameModules modules,
            TournamentSettings settings,
            ArenaRepository repository,
            Tournaments tournaments,
            Transactions transactions,
            Waiting waiting,
            ChangeNotifier notifier) {
        this.game = modules.with(TournamentGame.class).get(0);
        this.games = settings.evenGames();
        this.repository = repository;
        this.tournaments = tournaments;
        this.transactions = transactions;
        this.waiting = waiting;
        this.notifier = notifier;
    }

    /** Whether the house bots have been rated. */
    public boolean hasRatings() {
        return transactions.call(repository::hasRatings);
    }

    /** Opens the arena, and completes once it {@link #hasRatings}, or empty when the time is up. */
    public CompletableFuture<Optional<Boolean>> open(Duration longest) {
        transactions.run(() -> new EntryRepository(this).holdDraws().forEach(draw -> enter(draw, List.of())));
        return waiting.until(RATINGS, longest, () -> hasRatings() ? Optional.of(true) : Optional.empty());
    }

    /** As {@link Tournaments#sample}. */
    public Sample sample(Player player, String opponent, Function<String, Optional<UUID>> playerOf, int number) {
        return transactions.call(
                () -> tournaments.sample(terms(repository.listedSeed()), player, opponent, playerOf, number));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public ScriptLanguage game() {
        return game;
    }

    @Override
    public void start(Draw draw, Script script, long ownerId) {
        enter(draw, List.of(new Tournaments.Entry(script.playerRowId(), script.source(), ownerId)));
    }

    @Override
    public Outcome<Report> outcomeOf(Player player) {
        String seed = repository.listedSeed();
        Score score = tournaments
                .placingOf(seed, player.rowId())
                .filter(Placing::rated)
                .map(placing -> requireNonNull(placing.result()).score())
                .orElse(null);
        return new Outcome<>(
                score == null ? LeaderboardEntry.Status.SCORING : LeaderboardEntry.Status.SCORED,
                new Report(score, tournaments.opponentsOf(seed, player.rowId())));
    }

    @Override
    public void withdraw(Player player) {
        new EntryRepository(this)
                .draws()
                .forEach(draw -> tournaments.withdraw(draw.seed(), List.of(player.rowId()), true));
    }

    @Override
    public boolean catchUp(Draw next) {
        if (!repository.isOpen()) {
            return true;
        }
        List<Script> missing = repository.missingFrom(next);
        enter(
                next,
                missing.stream()
                        .map(script -> new Tournaments.Entry(script.playerRowId(), script.source(), Jobs.SERVER))
                        .toList());
        return missing.isEmpty() && !repository.awaitsListedEntries(next);
    }

    @Override
    public void retire(Draw draw) {
        tournaments.remove(draw.seed());
    }

    void tell(@Observes Refitted refitted) {
        if (refitted.contestId() == null) {
            notifier.send(RATINGS);
            refitted.newlyRated().forEach(player -> notifier.send(LeaderboardEntries.topicOf(player)));
        }
    }

    private void enter(Draw draw, List<Tournaments.Entry> entries) {
        tournaments.enter(terms(draw.seed()), entries);
    }

    private Tournaments.Terms terms(String seed) {
        return new Tournaments.Terms(game, game.defaultRules(), seed, games, null, Jobs.SERVER);
    }
}
