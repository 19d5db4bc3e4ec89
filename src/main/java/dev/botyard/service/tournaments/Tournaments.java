package dev.botyard.service.tournaments;

import static java.util.function.Predicate.not;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tournaments, each known by its secret seed. The methods work inside the caller's transaction. */
@Singleton
public class Tournaments {
    /**
     * What a tournament is opened with.
     *
     * @param games of each meeting
     * @param contestId the contest with which it is deleted, or null for the arena
     * @param hostId whose turns on the processors the house bots' games against each other take
     */
    public record Terms(
            TournamentGame game,
            Rules rules,
            String seed,
            int games,
            @Nullable Long contestId,
            long hostId) {}

    /** A script to enter, which has been reviewed. Its games take the turns of {@code ownerId} on the processors. */
    public record Entry(long playerRowId, String source, long ownerId) {}

    private final TournamentRepository tournaments;
    private final ContenderRepository contenders;
    private final MeetingRepository meetings;
    private final Jobs jobs;

    Tournaments(
            TournamentRepository tournaments, ContenderRepository contenders, MeetingRepository meetings, Jobs jobs) {
        this.tournaments = tournaments;
        this.contenders = contenders;
        this.meetings = meetings;
        this.jobs = jobs;
    }

    /** Opens the tournament with the house bots, unless it is open. Each script replaces its player's last. */
    public void enter(Terms terms, List<Entry> entries) {
        boolean opened = tournaments.add(terms);
        if (opened || !entries.isEmpty()) {
            Tournament tournament = tournaments.lockOnSeed(terms.seed()).orElseThrow();
            if (opened) {
                terms.game().game().houseBots().forEach(bot -> contenders.addBot(tournament, bot, terms.hostId()));
            }
            entries.forEach(
                    entry -> contenders.replace(tournament, entry.playerRowId(), entry.source(), entry.ownerId()));
            wake(tournament);
        }
    }

    /** Removes the players' scripts and games. With {@code refit}, the others close the gaps and are rated again. */
    public void withdraw(String seed, List<Long> playerRowIds, boolean refit) {
        tournaments.lockOnSeed(seed).ifPresent(tournament -> {
            if (contenders.remove(tournament, playerRowIds) && refit) {
                wake(tournament);
            }
        });
    }

    /** Gives a player's script, with its games and its rating, to a player who has none here. */
    public void move(String seed, long fromRowId, long toRowId) {
        tournaments.lockOnSeed(seed).ifPresent(tournament -> contenders.move(tournament, fromRowId, toRowId));
    }

    /** Its jobs end when they find it gone. */
    public void remove(String seed) {
        tournaments.remove(seed);
    }

    /** Whether a game is still to be played, or to be counted in the ratings. */
    public boolean isUnderWay(String seed) {
        return tournaments.onSeed(seed).filter(not(Tournament::complete)).isPresent();
    }

    /** Whether the server keeps failing to play or to rate it. */
    public boolean isStalled(String seed) {
        return tournaments
                .onSeed(seed)
                .filter(tournament -> jobs.anyParked(RatingJob.KIND, List.of(tournament.id()))
                        || jobs.anyParked(
                                MeetingJob.KIND,
                                contenders.all(tournament).stream()
                                        .map(Contender::id)
                                        .toList()))
                .isPresent();
    }

    public List<Placing> placings(String seed) {
        return tournaments.onSeed(seed).map(contenders::results).orElse(List.of()).stream()
                .map(Tournaments::placing)
                .toList();
    }

    public Optional<Placing> placingOf(String seed, long playerRowId) {
        return tournaments
                .onSeed(seed)
                .flatMap(tournament -> contenders.resultOf(tournament, playerRowId))
                .map(Tournaments::placing);
    }

    public List<Opponent> opponentsOf(String seed, long playerRowId) {
        return tournaments
                .onSeed(seed)
                .map(tournament -> meetings.opponentsOf(tournament, playerRowId))
                .orElse(List.of());
    }

    /**
     * A game of the player's script to play now.
     *
     * @param opponent a house bot's name, or an id that {@code playerOf} turns into a player's
     */
    public Sample sample(
            Terms terms, Player player, String opponent, Function<String, Optional<UUID>> playerOf, int number) {
        TournamentGame game = terms.game();
        Program own = scriptOf(terms, player.id())
                .orElseThrow(() -> Refusal.notFound("entry_not_found", "You have not entered a script."));
        List<String> bots = game.game().houseBots();
        Program other = bots.contains(opponent)
                ? new BotProgram(opponent)
                : playerOf.apply(opponent)
                        .flatMap(id -> scriptOf(terms, id))
                        .orElseThrow(() -> Refusal.notFound(
                                "opponent_not_found",
                                "An opponent is `" + String.join("`, `", bots)
                                        + "`, or the id of someone who has entered a script."));
        return Sample.of(game, terms.rules(), own, other, number);
    }

    private Optional<Program> scriptOf(Terms terms, UUID player) {
        return tournaments
                .onSeed(terms.seed())
                .flatMap(tournament -> contenders.sourceOf(tournament, player))
                .map(terms.game()::fromScript);
    }

    private void wake(Tournament tournament) {
        tournaments.setComplete(tournament, false);
        jobs.addChore(RatingJob.KIND, tournament.id());
    }

    private static Placing placing(ContenderRepository.Result row) {
        ScriptResult result = null;
        if (row.strength() != null) {
            result = Conduct.read(row.conduct()).withRating(StoredJson.read(row.strength(), Strength.class));
        }
        return new Placing(row.playerId(), row.bot(), row.rated(), result);
    }
}
