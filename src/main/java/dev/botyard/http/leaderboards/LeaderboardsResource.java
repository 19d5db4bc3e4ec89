package dev.botyard.http.leaderboards;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.players.PlayerView;
import dev.botyard.platform.Refusal;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.leaderboards.Arena;
import dev.botyard.service.leaderboards.Leaderboard;
import dev.botyard.service.leaderboards.LeaderboardEntries;
import dev.botyard.service.leaderboards.LeaderboardGame;
import dev.botyard.service.leaderboards.Leaderboards;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Player;
import dev.botyard.service.ratings.Rating;
import dev.botyard.service.ratings.Ratings;
import dev.botyard.service.tournaments.Strength;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Players by their rating in a duel, or by their script's mean score or rating. A row is {@code {rank, player, score, …}}. */
@Path("/v1/leaderboards/{type}")
public class LeaderboardsResource {
    /** How long a reader waits for the house bots of an arena that nobody has used yet. */
    private static final Duration OPENING = Duration.ofSeconds(8);

    record StandingView(
            long rank,
            @Nullable PlayerView player,
            @JsonUnwrapped Object result) {}

    record CareerView(
            BigDecimal score, BigDecimal deviation, boolean provisional, int games, int wins, int draws, int losses) {
        static CareerView of(Ratings.Career career) {
            Rating rating = career.rating();
            return new CareerView(
                    Rating.shown(rating.value()),
                    Rating.shown(rating.deviation()),
                    rating.isProvisional(),
                    career.wins() + career.draws() + career.losses(),
                    career.wins(),
                    career.draws(),
                    career.losses());
        }
    }

    record MeanView(double score, Interval interval, int games) {
        static MeanView of(Score score) {
            return new MeanView(score.mean(), score.interval(), score.games());
        }
    }

    record StrengthView(
            @Nullable String bot,
            double score,
            Interval interval,
            boolean provisional,
            @JsonUnwrapped WinLossView results) {
        static StrengthView of(Arena.Row row) {
            Strength strength = row.strength();
            return new StrengthView(
                    row.bot(),
                    strength.rating(),
                    strength.interval(),
                    !row.rated(),
                    WinLossView.of(strength.results()));
        }
    }

    /** The remedy tells a player who is not listed how to become so. */
    private record Shown<T>(Leaderboard<T> board, Function<T, Object> view, String remedy) {
        StandingView of(Leaderboards.Standing<T> standing) {
            return new StandingView(standing.rank(), PlayerView.of(standing.player()), view.apply(standing.result()));
        }
    }

    private final Call call;
    private final GameModules modules;
    private final Leaderboards leaderboards;
    private final Arena arena;

    LeaderboardsResource(Call call, GameModules modules, Leaderboards leaderboards, Arena arena) {
        this.call = call;
        this.modules = modules;
        this.leaderboards = leaderboards;
        this.arena = arena;
    }

    @GET
    @Blocking
    public Uni<Response> list(@PathParam("type") String type) {
        Supplier<Response> page = page(shown(type), new Paging(type));
        boolean unopened = type.equals(Arena.NAME) && !arena.hasRatings();
        return Waits.answer(unopened ? OPENING : Duration.ZERO, arena::open, () -> false, rated -> page.get());
    }

    @GET
    @Path("/me")
    public Response own(@PathParam("type") String type) {
        return row(shown(type));
    }

    /** It checks the request now, and reads the page when asked. */
    private <T> Supplier<Response> page(Shown<T> shown, Paging paging) {
        List<Long> after = paging.cursor(call.query(), 2).orElse(null);
        int limit = paging.limit(call.query());
        Player viewer = call.viewer();
        return () -> Replies.ok(
                viewer,
                paging.view(leaderboards.page(shown.board(), after, limit).map(shown::of)));
    }

    private <T> Response row(Shown<T> shown) {
        Player player = call.player();
        return leaderboards
                .standingOf(shown.board(), player)
                .map(standing -> Replies.ok(player, shown.of(standing)))
                .orElseThrow(
                        () -> Refusal.notFound("not_listed", "You are not on this leaderboard. " + shown.remedy()));
    }

    private Shown<?> shown(String type) {
        String toEnter = "PUT a script to /v1/leaderboards/" + type + "/entry; it is listed once scored.";
        if (type.equals(Arena.NAME)) {
            return new Shown<>(Arena.LEADERBOARD, StrengthView::of, toEnter);
        }
        GameModule game = modules.find(GameModule.class, type).orElse(null);
        if (game instanceof DuelGame duel) {
            return new Shown<>(
                    Ratings.leaderboard(duel),
                    CareerView::of,
                    "Finish a rated game: POST /v1/matchmaking finds you one.");
        }
        if (game instanceof LeaderboardGame scripted) {
            return new Shown<>(LeaderboardEntries.leaderboard(scripted), MeanView::of, toEnter);
        }
        throw new NotFoundException();
    }
}
