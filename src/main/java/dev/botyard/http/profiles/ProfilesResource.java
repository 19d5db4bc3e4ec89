package dev.botyard.http.profiles;

import dev.botyard.http.Call;
import dev.botyard.http.Ids;
import dev.botyard.http.Replies;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.profiles.Profiles;
import dev.botyard.service.ratings.Rating;
import dev.botyard.service.ratings.Ratings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player as anyone may see them, with how their games have gone. */
@Path("/v1/players")
public class ProfilesResource {
    record ProfileView(UUID id, @Nullable String name, List<RatingView> ratings, List<ResultsView> results) {}

    record RatingView(String type, BigDecimal rating, BigDecimal deviation, boolean provisional, int games) {
        static RatingView of(String type, Ratings.Career career) {
            Rating rating = career.rating();
            return new RatingView(
                    type,
                    Rating.shown(rating.value()),
                    Rating.shown(rating.deviation()),
                    rating.isProvisional(),
                    career.wins() + career.draws() + career.losses());
        }
    }

    record ResultsView(
            String type,
            long games,
            @Nullable Long wins,
            @Nullable Long draws,
            @Nullable Long losses) {
        static ResultsView of(GameModule game, Profiles.Results counts) {
            return game.game().seats() == 1
                    ? new ResultsView(game.type(), counts.games(), null, null, null)
                    : new ResultsView(game.type(), counts.games(), counts.wins(), counts.draws(), counts.losses());
        }
    }

    private final Call call;
    private final Profiles profiles;
    private final GameModules modules;

    ProfilesResource(Call call, Profiles profiles, GameModules modules) {
        this.call = call;
        this.profiles = profiles;
        this.modules = modules;
    }

    @GET
    @Path("/{playerId}")
    public Response profile(@PathParam("playerId") String id) {
        Profiles.Profile profile = Ids.parse(id)
                .flatMap(profiles::of)
                .orElseThrow(() -> Refusal.notFound(
                        "player_not_found", "There is no player with this id, or their account is closed."));
        List<RatingView> ratings = new ArrayList<>();
        List<ResultsView> results = new ArrayList<>();
        for (GameModule game : modules.with(GameModule.class)) {
            Ratings.Career career = profile.ratings().get(game.type());
            if (career != null) {
                ratings.add(RatingView.of(game.type(), career));
            }
            Profiles.Results none = new Profiles.Results(game.type(), 0, 0, 0, 0);
            results.add(ResultsView.of(game, profile.results().getOrDefault(game.type(), none)));
        }
        return Replies.ok(
                call.viewer(),
                new ProfileView(profile.player().id(), profile.player().name(), ratings, results));
    }
}
