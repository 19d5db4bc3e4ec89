package dev.botyard.http.limits;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.http.HttpMethod;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DemandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET  | /v1/games/g                            | false | READS   | ORDINARY
            GET  | /v1/games/g                            | true  | READS   | WAITING
            GET  | /v1/games/g/events                     | false | READS   | WAITING
            GET  | /v1/games/g/turns                      | true  | READS   | REPLAYING
            GET  | /v1/games/g/turns/3/                   | false | READS   | REPLAYING
            GET  | /v1/games/g/turns/3/drafts/0           | false | READS   | ORDINARY
            PUT  | /v1/games/g/turns/3/drafts/0           | false | DRAFTS  | ORDINARY
            PUT  | /v1/games/g/turns/3/programs/0         | true  | MOVES   | ORDINARY
            POST | /v1/games/g/advance                    | false | MOVES   | COMPUTING
            POST | /v1/games                              | false | CHANGES | ORDINARY
            POST | /v1/programs/check                     | false | DRAFTS  | ORDINARY
            POST | /v1/simulations/                       | true  | CHANGES | COMPUTING
            POST | /v1;a=b/simulations;c                  | false | CHANGES | COMPUTING
            """)
    void eachRouteHasItsAllowanceAndItsLane(
            String method, String path, boolean hasWait, Allowance allowance, Demand.Work work) {
        assertThat(Demand.of(HttpMethod.valueOf(method), path, hasWait)).isEqualTo(new Demand(allowance, work));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html", "/q/health/ready"})
    void whatIsOutsideTheApiIsNotCounted(String path) {
        assertThat(Demand.of(HttpMethod.GET, path, false)).isNull();
    }
}
