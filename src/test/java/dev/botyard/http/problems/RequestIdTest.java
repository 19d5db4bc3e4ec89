package dev.botyard.http.problems;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RequestIdTest extends ApiTest {
    private static final String HEADER = "X-Request-Id";
    private static final String OURS = "[0-9a-f]{16}";

    @Test
    void eachAnswerHasAnIdOfItsOwnThatAPageMayRead() {
        Answer first = ANYONE.with("Origin", "http://localhost:3000").get("/v1/games");

        assertThat(first.header(HEADER))
                .matches(OURS)
                .isNotEqualTo(ANYONE.get("/v1/games").header(HEADER));
        assertThat(first.header("Access-Control-Expose-Headers")).contains(HEADER);
    }

    @Test
    void aProblemNamesItsRequestWhereverItWasRefused() {
        for (Answer problem : List.of(
                ANYONE.get("/v1/games?limit=" + "1".repeat(9000)).expect(414),
                Wire.send(ANYONE, "GET", "/v1/games/%zz", "").expect(400),
                Wire.chunked(host, "/v1/games", " ".repeat(5 << 20)).expect(413),
                ANYONE.get("/v1/nothing").expect(404),
                ANYONE.with("Authorization", "Bearer wrong").get("/v1/games").expect(401),
                ANYONE.get("/v1/games/none?afterVersion=1&wait=1").expect(404),
                host.post("/v1/games", "{type: 'chess'}").expect(422))) {
            assertThat(problem.text("/requestId")).matches(OURS).isEqualTo(problem.header(HEADER));
        }
    }

    @Test
    void aProxysIdIsKept() {
        Answer problem = ANYONE.with(HEADER, "edge-7:req_41.b").get("/v1/nothing");

        assertThat(problem.header(HEADER)).isEqualTo("edge-7:req_41.b");
        problem.shows("{requestId: 'edge-7:req_41.b'}");
    }

    @Test
    void anIdThatIsNotHarmlessIsReplaced() {
        String key = host.headers().get("Authorization").replace("Bearer ", "");
        for (String offered : List.of("", "two words", "a\"b", "<b>", "%n", "caf\u00e9", "x".repeat(65), key)) {
            assertThat(Wire.send(ANYONE, "GET", "/v1/nothing", "", HEADER + ": " + offered)
                            .header(HEADER))
                    .matches(OURS);
        }
    }
}
