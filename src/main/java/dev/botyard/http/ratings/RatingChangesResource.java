package dev.botyard.http.ratings;

import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.play.GamePaths;
import dev.botyard.http.players.PlayerView;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.watching.Spectating;
import dev.botyard.service.ratings.Rating;
import dev.botyard.service.ratings.Ratings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game did to its players' ratings. */
@Path("/v1/games/{id}/ratings")
public class RatingChangesResource {
    record ChangeView(int seat, @Nullable PlayerView player, BigDecimal before, BigDecimal after, BigDecimal change) {
        static ChangeView of(Ratings.Change change, GameSummary game) {
            BigDecimal before = Rating.shown(change.before());
            BigDecimal after = Rating.shown(change.after());
            PlayerView player = PlayerView.of(game.seats().get(change.seat()).player());
            return new ChangeView(change.seat(), player, before, after, after.subtract(before));
        }
    }

    record ChangesView(List<ChangeView> seats) {}

    private final Call call;
    private final Spectating spectating;
    private final Ratings ratings;

    RatingChangesResource(Call call, Spectating spectating, Ratings ratings) {
        this.call = call;
        this.spectating = spectating;
        this.ratings = ratings;
    }

    @GET
    public Response changes(@PathParam("id") String id) {
        GameSummary game = spectating.read(GamePaths.game(id)).summary();
        return Replies.ok(
                call.viewer(),
                new ChangesView(ratings.changesBy(game.id()).stream()
                        .map(change -> ChangeView.of(change, game))
                        .toList()));
    }
}
