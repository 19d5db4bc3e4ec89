package dev.botyard.http;

import static dev.botyard.testing.User.ANYONE;
import static io.restassured.RestAssured.given;
import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code Date}, and the links that {@code X-Forwarded-Prefix} moves. NginxIT has a real proxy send that. */
@QuarkusTest
class AnswerHeadersTest extends ApiTest {
    private static final String PREFIX = "X-Forwarded-Prefix";

    @Test
    void everyKindOfAnswerIsDated() {
        TestGame game = escape();
        game.resign(host).ok();
        Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS);

        List<String> dates = Arrays.asList(
                game.seenBy(host).header("Date"),
                given().get(game.path() + "/events").header("Date"),
                given().head(game.path()).then().statusCode(200).extract().header("Date"),
                ANYONE.get("/v1/nothing").header("Date"),
                Wire.send(host, "GET", "/v1/games/%", "").header("Date"),
                host.get("/v1/games?x=" + "x".repeat(9000)).header("Date"),
                given().get("/").header("Date"),
                given().get("/q/health/live").header("Date"),
                given().header("Origin", "http://localhost:1")
                        .header("Access-Control-Request-Method", "PUT")
                        .options("/v1/games")
                        .header("Date"));

        assertThat(dates).doesNotContainNull().allSatisfy(date -> {
            assertThat(date).matches("\\w{3}, \\d\\d \\w{3} \\d{4} \\d\\d:\\d\\d:\\d\\d GMT");
            assertThat(RFC_1123_DATE_TIME.parse(date, Instant::from)).isBetween(start, Instant.now());
        });
    }

    @Test
    void aStoredAnswerGetsThePrefixOfTheRequestThatRepeatsIt() {
        User retrying = host.with("Idempotency-Key", "k");

        Answer first = retrying.with(PREFIX, "/a/b/").post("/v1/games", "{type: 'escape'}");
        Answer again = retrying.post("/v1/games", "{type: 'escape'}");

        assertThat(first.header("Location")).isEqualTo("/a/b/v1/games/" + first.text("/id"));
        assertThat(again.header("Location")).isEqualTo("/v1/games/" + first.text("/id"));
    }

    @Test
    void theContractAndAProblemNamePathsBelowThePrefix() {
        assertThat(given().header(PREFIX, "/a")
                        .get("/q/openapi?format=json")
                        .jsonPath()
                        .getString("servers[0].url"))
                .isEqualTo("/a");
        assertThat(given().header(PREFIX, "/a").get("/q/openapi").asString())
                .containsPattern("servers:\\s+- url: \"?/a\"?\n");
        assertThat(given().get("/q/openapi?format=json").jsonPath().getString("servers[0].url"))
                .isEqualTo("/");
        assertThat(ANYONE.with(PREFIX, "/a").get("/v1/players/me").text("/detail"))
                .contains("POST /a/v1/players");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"//example.org", "http://example.org", "/\\example.org", "/a/../b", "/a'b", "/$1", "a", "/"})
    void aPrefixThatIsNoPlainPathIsIgnored(String prefix) {
        Answer created = host.with(PREFIX, prefix).post("/v1/games", "{type: 'escape'}");

        assertThat(created.header("Location")).isEqualTo("/v1/games/" + created.text("/id"));
    }
}
