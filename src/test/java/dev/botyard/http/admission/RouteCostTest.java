package dev.botyard.http.admission;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.http.HttpMethod;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCostTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET  | /v1/games/g                            | READS   | ORDINARY
            GET  | /v1/games/g/events                     | READS   | ORDINARY
            GET  | /v1/games/g/turns                      | READS   | REPLAYING
            GET  | /v1/games/g/turns/3/                   | READS   | REPLAYING
            GET  | /v1/games/g/turns/3/drafts/0           | READS   | ORDINARY
            PUT  | /v1/games/g/turns/3/drafts/0           | DRAFTS  | ORDINARY
            PUT  | /v1/games/g/turns/3/programs/0         | MOVES   | ORDINARY
            GET  | /v1/games/export                       | READS   | EXPORTING
            POST | /v1/games/g/decline                    | MOVES   | ORDINARY
            POST | /v1/games/g/rematch                    | CHANGES | ORDINARY
            POST | /v1/games/g/advance                    | MOVES   | COMPUTING
            POST | /v1/games                              | CHANGES | ORDINARY
            POST | /v1/programs/check                     | DRAFTS  | ORDINARY
            PUT  | /v1/players/me/scripts/a               | DRAFTS  | ORDINARY
            POST | /v1/players/me/key                     | CHANGES | ORDINARY
            POST | /v1/simulations/                       | CHANGES | COMPUTING
            POST | /v1/steps                              | CHANGES | COMPUTING
            POST | /v1/candidates                         | CHANGES | COMPUTING
            POST | /v1/replays/verify                     | CHANGES | COMPUTING
            GET  | /v1/games/g/replay                     | READS   | REPLAYING
            POST | /v1/matchmaking                        | CHANGES | ORDINARY
            GET  | /v1/contests/c/entry/samples/idle      | READS   | COMPUTING
            GET  | /v1/leaderboards/arena/entry           | READS   | ORDINARY
            POST | /v1;a=b/simulations;c                  | CHANGES | COMPUTING
            """)
    void eachRouteHasItsAllowanceAndItsLane(String method, String path, RateKind kind, RouteCost.Work work) {
        assertThat(RouteCost.of(HttpMethod.valueOf(method), path)).isEqualTo(new RouteCost(kind, work));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html", "/q/health/ready"})
    void whatIsOutsideTheApiIsNotCounted(String path) {
        assertThat(RouteCost.of(HttpMethod.GET, path)).isNull();
    }
}
