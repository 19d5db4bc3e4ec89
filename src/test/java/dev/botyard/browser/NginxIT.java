package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.Nginx;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The API, a stream and the console through the shipped nginx configuration, at its sub-path. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(120)
class NginxIT {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String DUEL = """
            {"type": "mining", "seats": [{"player": "me"}, {"bot": "idle"}], "mining": {"rules": {"turnSeconds": 0}}}""";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    private static Client player;

    @BeforeAll
    static void startNginx() throws Exception {
        CONSOLE.putBehindNginx();
        player = CONSOLE.stranger();
    }

    @Test
    void aLocationLeadsToTheNewGameAndItsDraftTakesATag() throws Exception {
        HttpResponse<String> created = send(request("POST", "/v1/games", DUEL));
        String game = "/v1/games/" + json(created).path("id").asText();
        assertThat(created.uri().resolve(header(created, "Location"))).isEqualTo(at(game));

        String draft = game + "/turns/1/drafts/0";
        String tag = header(send(request("GET", draft, "").header("Accept-Encoding", "gzip")), "ETag");
        HttpRequest.Builder save =
                request("PUT", draft, "{\"source\": \"mine\"}").header("If-Match", tag);
        assertThat(send(save).statusCode()).isEqualTo(200);
        assertThat(send(save).statusCode()).isEqualTo(412);
    }

    @Test
    void botyardsOwnLimitsApply() throws Exception {
        assertThat(send(request("POST", "/v1/games", " ".repeat(4_000_000) + DUEL))
                        .statusCode())
                .isEqualTo(201);
        assertThat(code(request("POST", "/v1/games", " ".repeat(4_200_000) + DUEL)))
                .isEqualTo("body_too_large");
        assertThat(code(request("GET", "/v1/games?x=" + "x".repeat(9000), ""))).isEqualTo("url_too_long");
        assertThat(code(request("GET", "/v1/games", "").header("X-Padding", "x".repeat(25_000))))
                .isEqualTo("headers_too_large");
    }

    /** From the files, since sitting the wait out would take a minute. */
    @Test
    void nginxOutwaitsTheLongestPoll() throws IOException {
        int longestWait = new YAMLMapper()
                .readTree(new File("openapi/openapi.yaml")).findParents("name").stream()
                        .filter(parameter -> parameter.path("name").asText().equals("wait"))
                        .mapToInt(parameter -> parameter.at("/schema/maximum").asInt(Integer.MAX_VALUE))
                        .max()
                        .orElseThrow();
        String seconds = Files.readString(Nginx.SHIPPED).replaceFirst("(?s).*proxy_read_timeout (\\d+)s;.*", "$1");

        assertThat(Integer.parseInt(seconds)).isGreaterThan(longestWait);
    }

    @Test
    void theBareSubPathLeadsToTheConsole() throws Exception {
        assertThat(header(send(request("GET", "", "")), "Location")).isEqualTo("/botyard/");
    }

    @Test
    void metricsAreNotPublished() throws Exception {
        assertThat(player.ask("/q/metrics").statusCode()).isEqualTo(200);
        assertThat(send(request("GET", "/q/metrics", "")).statusCode()).isEqualTo(404);
    }

    @Test
    void aStreamBringsEachTurnWhileItIsOpen() throws Exception {
        String game = player.createGame(DUEL);
        try (EventStream stream = new EventStream(at(game + "/events"), Map.of("Accept-Encoding", "gzip"))) {
            assertThat(stream.next().data().path("turn").asInt()).isEqualTo(1);

            player.post(game + "/advance", "{}");

            assertThat(stream.next()).hasToString("turn 1");
        }
    }

    /** A tab fails its test if it asks for anything outside the sub-path. */
    @Test
    void theConsolePlaysATurnThatAWatcherSees() {
        Tab ada = CONSOLE.open().type("Your name", "Ada").click("Play a house bot", "Add Forward 5 energy");
        Tab watcher = CONSOLE.open().visit(ada.path()).sees("Watching live");

        ada.click("Submit").sees("Turn 2 of 10");

        watcher.sees("Turn 2 of 10");
        ada.visit("/workshop").sees("No problems found");
    }

    @Test
    void swaggerUiCallsTheApi() {
        Tab tab = CONSOLE.open().click("public API");
        tab.page.locator(".opblock-summary-path[data-path='/v1/limits']").click();

        tab.click("Try it out", "Execute");

        assertThat(tab.page.locator(".request-url pre"))
                .hasText(at("/v1/limits").toString());
        assertThat(tab.page.locator(".live-responses-table tbody .response-col_status"))
                .hasText("200");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void whileBotyardIsAwayClientsAreToldToRetry() throws Exception {
        CONSOLE.kill();

        HttpResponse<String> answer = send(request("POST", "/v1/games", DUEL));

        assertThat(answer.statusCode()).isEqualTo(503);
        assertThat(header(answer, "Content-Type")).isEqualTo("application/problem+json");
        assertThat(header(answer, "Retry-After")).isEqualTo("1");
        assertThat(json(answer).path("code").asText()).isEqualTo("busy");
    }

    private static URI at(String path) {
        return URI.create(CONSOLE.address() + path);
    }

    private static HttpRequest.Builder request(String method, String path, String json) {
        return HttpRequest.newBuilder(at(path))
                .header("Authorization", "Bearer " + player.apiKey())
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofString(json));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }

    private static String code(HttpRequest.Builder request) throws IOException, InterruptedException {
        return json(send(request)).path("code").asText();
    }

    private static String header(HttpResponse<String> answer, String name) {
        return answer.headers().firstValue(name).orElseThrow();
    }

    private static JsonNode json(HttpResponse<String> answer) throws IOException {
        return new ObjectMapper().readTree(answer.body());
    }
}
