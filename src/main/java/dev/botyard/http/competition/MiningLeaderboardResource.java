package dev.botyard.http.competition;

import dev.botyard.http.Call;
import dev.botyard.service.competition.Rating;
import dev.botyard.service.competition.Ratings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;

/** Players by their rating in Mining Duel. */
@Path("/v1/leaderboards/mining")
public class MiningLeaderboardResource {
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

    private final Call call;
    private final Standings<Ratings.Career> standings;

    MiningLeaderboardResource(Call call, Ratings ratings) {
        this.call = call;
        this.standings = new Standings<>("mining", ratings.leaderboard(), CareerView::of);
    }

    @GET
    public Response list() {
        return standings.page(call);
    }

    @GET
    @Path("/me")
    public Response own() {
        return standings.own(call, "Finish a rated game: POST /v1/matchmaking finds you one.");
    }
}
