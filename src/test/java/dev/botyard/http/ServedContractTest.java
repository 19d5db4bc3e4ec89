package dev.botyard.http;

import static dev.botyard.testing.Trees.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Contract;
import dev.botyard.testing.TestClass;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ServedContractTest extends ApiTest {
    /** These apps have no games, so nothing is ever posted here. */
    private static final String NOWHERE = "https://receiver.invalid/events";

    @Test
    void theServiceServesTheContractThatTheseTestsUse() {
        JsonNode served = json(RestAssured.get("/q/openapi?format=json")
                .then()
                .statusCode(200)
                .extract()
                .asString());

        assertThat(served.get("openapi").asText()).isEqualTo("3.0.3");
        assertThat((Object) served.get("paths")).isEqualTo(Contract.DOCUMENT.get("paths"));
        assertThat((Object) served.at("/components/schemas")).isEqualTo(Contract.DOCUMENT.at("/components/schemas"));
    }

    @Test
    void swaggerUiShowsIt() {
        assertThat(RestAssured.get("/q/swagger-ui")
                        .then()
                        .statusCode(200)
                        .extract()
                        .asString())
                .contains("/q/openapi");
    }

    @Test
    void everyRequestExampleIsAccepted() {
        assertThat(Contract.OPERATIONS)
                .filteredOn(route -> route.definition().has("requestBody"))
                .isNotEmpty()
                .allSatisfy(route -> Contract.resolved(route.definition().get("requestBody"))
                        .get("content")
                        .forEachEntry((type, media) -> assertThat(examples(media))
                                .isNotEmpty()
                                .allSatisfy(
                                        example -> send(route, type, example).has("{}"))));
    }

    private Answer send(Contract.Operation route, String type, JsonNode example) {
        String body = example.isTextual() ? example.asText() : example.toString();
        if (route.path().startsWith("/v1/contests/")) {
            return sendToContest(route, type, body);
        }
        if (route.path().matches("/v1/(classes/.*|sign-ins)")) {
            return sendToClass(route, type, body);
        }
        if (route.path().startsWith("/v1/apps")) {
            return sendToApp(route, type, body);
        }
        TestGame game = body.contains("move") ? escape() : mining("{player: 'me'}, {bot: 'idle'}", "");
        return host.send(route.method(), route.pathIn(game), type, body.getBytes(UTF_8));
    }

    private Answer sendToApp(Contract.Operation route, String type, String body) {
        app().player("ada");

        User.OPERATOR
                .send("PATCH", app().path(), "{\"webhookUrl\": \"%s\"}".formatted(NOWHERE))
                .ok();
        return senderFor(route).send(route.method(), route.pathIn(escape(), app()), type, body.getBytes(UTF_8));
    }

    private Answer sendToContest(Contract.Operation route, String type, String body) {
        TestContest contest = TestContest.create(host, "type: '%s'", body.contains("move") ? "escape" : "mining");
        String entrant = contest.join(guest).ok().text("/entrant/id");
        String path = route.path().replace("{contestId}", contest.id()).replace("{entrantId}", entrant);
        User sender = route.path().matches(".*/(join|entry)") ? guest : host;
        byte[] bytes = body.replace("K7QM-2XPD", contest.code()).getBytes(UTF_8);
        return asJson(route, sender.send(route.method(), path, type, bytes));
    }

    private Answer sendToClass(Contract.Operation route, String type, String body) {
        TestClass group = TestClass.create(host);
        Answer pupil = group.importNames("Ada");
        String path = route.path().replace("{classId}", group.id()).replace("{pupilId}", pupil.text("/items/0/id"));
        byte[] bytes =
                body.replace("7KD3M-X9TAF-4RHC", pupil.text("/items/0/code")).getBytes(UTF_8);
        return asJson(route, host.send(route.method(), path, type, bytes));
    }

    private static Answer asJson(Contract.Operation route, Answer answer) {
        return route.path().endsWith(".csv") ? new Answer(answer.status(), answer.headers(), "{}") : answer;
    }

    private static List<JsonNode> examples(JsonNode media) {
        return media.has("example")
                ? List.of(media.get("example"))
                : media.path("examples").findValues("value");
    }
}
