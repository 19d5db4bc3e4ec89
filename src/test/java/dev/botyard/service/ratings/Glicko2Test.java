package dev.botyard.service.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.botyard.service.ratings.Glicko2.Result;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Glicko2Test {
    @Test
    void theWorkedExampleOfGlickmansPaper() {
        Rating after = Glicko2.after(
                new Rating(1500, 200, 0.06),
                List.of(
                        new Result(new Rating(1400, 30, 0.06), 1),
                        new Result(new Rating(1550, 100, 0.06), 0),
                        new Result(new Rating(1700, 300, 0.06), 0)));

        assertThat(Rating.shown(after.value())).isEqualTo("1464.05");
        assertThat(Rating.shown(after.deviation())).isEqualTo("151.52");
        assertThat(after.volatility()).isCloseTo(0.059_996, within(0.000_001));
    }

    @Test
    void anUpsetRaisesTheVolatility() {
        assertThat(play(new Rating(1200, 60, 0.06), new Rating(2200, 60, 0.06), 1)
                        .volatility())
                .isGreaterThan(0.06);
    }

    @Test
    void aWinBeatsADrawBeatsALossBetweenAnyTwoPlayers() {
        Random random = new Random(1);
        for (int pair = 0; pair < 10_000; pair++) {
            Rating player = anyRating(random);
            Rating opponent = anyRating(random);
            Rating drawn = play(player, opponent, 0.5);
            assertThat(play(player, opponent, 1).value()).isGreaterThan(Math.max(player.value(), drawn.value()));
            assertThat(play(player, opponent, 0).value()).isLessThan(Math.min(player.value(), drawn.value()));
            assertThat(drawn.deviation()).isBetween(1.0, 360.0);
        }
    }

    @Test
    void twoNewPlayersWhoAlwaysDrawAreProvisionalForThirteenGames() {
        Rating rating = Rating.START;
        int games = 0;
        for (; rating.isProvisional(); games++) {
            rating = play(rating, rating, 0.5);
        }
        assertThat(games).isEqualTo(13);
        assertThat(rating.value()).isEqualTo(1500);
    }

    @Test
    void theOrderFollowsWhatIsShown() {
        assertThat(new Rating(1500.004, 50, 0.06).sortKey())
                .isEqualTo(new Rating(1499.996, 110.004, 0.06).sortKey())
                .isGreaterThan(new Rating(1500.006, 50, 0.06).sortKey())
                .isLessThan(new Rating(9000, 110.006, 0.06).sortKey());
    }

    private static Rating play(Rating player, Rating opponent, double score) {
        return Glicko2.after(player, List.of(new Result(opponent, score)));
    }

    private static Rating anyRating(Random random) {
        return new Rating(random.nextDouble(0, 3500), random.nextDouble(30, 350), random.nextDouble(0.03, 0.1));
    }
}
