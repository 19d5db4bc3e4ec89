package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import com.standardwebhooks.Webhook;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.CodeBlocks;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Needs;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import dev.botyard.testing.process.ShellPage;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Follows docs/your-site.md, and plays in examples/arcade. */
class YourSiteIT {
    private static final String GUIDE = "docs/your-site.md";
    private static final String OPERATOR_KEY = "only-for-trying-botyard";
    private static final Path ARCADE = Path.of("examples", "arcade").toAbsolutePath();

    @RegisterExtension
    static final Console CONSOLE = new Console(Map.of("BOTYARD_OPERATOR_KEY", OPERATOR_KEY));

    private String port;
    private URI site;

    @BeforeAll
    static void needsTheArcadesPackages() {
        Needs.met(Files.exists(ARCADE.resolve("node_modules")), "the packages of `npm ci --prefix examples/arcade`");
    }

    @BeforeEach
    void chooseTheSitesAddress() throws IOException {
        port = Integer.toString(Sandbox.freePort());
        site = URI.create("http://127.0.0.1:" + port);
    }

    @Test
    void theGuidesGameReachesItsReceiverAndTheFeed() throws Exception {
        Needs.met(
                new ProcessBuilder("sh", "-c", "command -v curl && command -v jq")
                                .start()
                                .waitFor()
                        == 0,
                "curl, jq");
        ShellPage guide = new ShellPage(blocks("sh"), CONSOLE.file(""));
        assertThat(guide.blocks()).hasSize(7);
        Files.write(CONSOLE.file("receiver.mjs"), blocks("js"));
        Files.createSymbolicLink(CONSOLE.file("node_modules"), ARCADE.resolve("node_modules"));

        guide.type(0);
        ServiceProcess receiver = CONSOLE.program("node", "receiver.mjs").start();
        awaitOutput(receiver, "Listening");
        guide.type(1);
        guide.type(2);
        JsonNode seats = guide.type(3).get(0);
        JsonNode result = guide.type(4).get(0);
        JsonNode events = guide.type(5).get(0).get("items");
        JsonNode laterEvents = guide.type(6).get(0).get("items");

        assertThat(seats.findValuesAsText("submitted")).containsExactly("true", "false");
        assertThat(result.get("reason").asText()).isEqualTo("resigned");
        awaitOutput(receiver, blocks("text").get(0));
        assertThat(events).map(event -> event.get("type").asText()).containsExactly("game.started", "game.finished");
        assertThat(laterEvents).isEmpty();
        assertThat(postWebhook(events.get(1).toString(), "whsec_b3RoZXI=")).isEqualTo(400);
        Files.delete(CONSOLE.file("node_modules"));
    }

    @Test
    void twoUsersPlayADuelWhoseResultComesByWebhookAndOutlastsARestart() throws Exception {
        ServiceProcess npm = CONSOLE.program("npm", "start", "--offline", "--prefix", ARCADE.toString())
                .with(settings())
                .with("BOTYARD_OPERATOR_KEY", OPERATOR_KEY)
                .asForegroundJob()
                .start();
        String result;
        try {
            awaitOutput(npm, "The arcade is ready at " + site);
            Tab digger = signIn("Digger");
            Tab driller = signIn("Driller");
            digger.click("New duel").sees("Turn 1 of 10");

            attach(digger, "loop", "start");
            putInLoop(digger, "mine");
            attach(digger, "left", "loop");
            digger.sees("costs 2 of 6").click("Submit");
            driller.sees("submitted").click("Submit");
            digger.sees("Last turn: failed (nothing to mine), failed (nothing to mine), turned, recharged.");
            for (int turn = 2; turn <= 10; turn++) {
                digger.sees("Turn " + turn + " of 10").click("Submit");
                driller.sees("Turn " + turn + " of 10").click("Submit");
            }

            assertThat(results(driller.sees("You lost"))).containsText("Digger 0, Driller 0Nobodyturn limit");
            result = results(driller).textContent();
            digger.page.navigate("about:blank");
            driller.page.navigate("about:blank");
        } finally {
            npm.interrupt();
        }

        startArcade(Map.of("BOTYARD_OPERATOR_KEY", OPERATOR_KEY));
        Tab again = signIn("Driller");
        assertThat(results(again)).hasText(result);
        again.sees("You lost").click("New duel").sees("Turn 1 of 10").click("Resign");
        assertThat(results(again)).containsText(new String[] {"Diggerresigned", "Nobodyturn limit"});
    }

    @Test
    void theEditorTakesItsRulesFromBotyardAndAReloadRestoresIt() throws Exception {
        Client app = new Client(
                CONSOLE.address(), startArcadeAsNewApp().get("apiKey").asText());
        JsonNode player = app.get("/v1/apps/me/players/user-1").get("id");
        String invitation = """
                {"type": "mining", "seats": [{"player": "me"}, {"player": %s}]}""";
        CONSOLE.stranger().createGame(invitation.formatted(player));
        Tab digger = signIn("Digger").sees("New duel");
        String game = app.createGame("""
                {"type": "mining", "mining": {"rules": {"blockBudget": 1, "turnSeconds": 0}},
                 "seats": [{"player": %s}, {"bot": "idle"}]}""".formatted(player));
        digger.sees("costs 0 of 1");

        attach(digger, "forward", "start");
        BoundingBox start = block(digger, "start").boundingBox();
        drag(digger, "place", start.x + 40, start.y + 250);
        attach(digger, "loop", "forward");
        putInLoop(digger, "loop");
        digger.sees("Your program is not valid");
        BoundingBox loose = block(digger, "place").boundingBox();

        digger.page.reload();
        digger.sees("Your program is not valid");
        assertThat(block(digger, "loop").last().locator(".blocklyWarningIcon")).isVisible();
        assertThat(block(digger, "place").boundingBox().y).isCloseTo(loose.y, within(1.0));

        digger.expectFailedRequests("401");
        assertThat(app.exchange("DELETE", "/v1/apps/me/players/user-1/tokens", "")
                        .statusCode())
                .isEqualTo(204);
        block(digger, "loop").last().click(new Locator.ClickOptions().setPosition(8, 35));
        digger.press("Delete").sees("costs 1 of 1").click("Submit").sees("Last turn: moved, recharged.");
        assertThat(app.get(game + "/turns/1").at("/seats/0/program").findValuesAsText("op"))
                .containsExactly("forward", "loop");
    }

    @Test
    void theArcadeWantsASessionForATokenAndASignatureForAResult() throws Exception {
        String secret = startArcadeAsNewApp().get("webhookSecret").asText();
        String event = """
                {"id": "%s", "type": "game.finished", "createdAt": "2026-01-01T10:00:00Z",
                 "game": {"seats": [{"player": {"name": "%1$s"}, "score": 5}], "result": {"reason": "resigned"}}}""";

        assertThat(new Client(site, null).exchange("POST", "/tokens", "").statusCode())
                .isEqualTo(401);
        assertThat(postWebhook(event.formatted("Unsigned"), "whsec_b3RoZXI=")).isEqualTo(400);
        assertThat(postWebhook(event.formatted("<i>Twice</i>"), secret)).isEqualTo(204);
        assertThat(postWebhook(event.formatted("<i>Twice</i>"), secret)).isEqualTo(204);

        assertThat(results(CONSOLE.openSite(site))).containsText("<i>Twice</i> 5");
    }

    private List<String> blocks(String language) throws IOException {
        return CodeBlocks.of(GUIDE, language, CONSOLE.address().getPort()).stream()
                .map(block -> block.replaceAll("\\b4000\\b", port))
                .toList();
    }

    private Map<String, String> settings() {
        return Map.of("BOTYARD_URL", CONSOLE.address().toString(), "PORT", port);
    }

    private void startArcade(Map<String, String> credentials) throws IOException {
        Launch arcade = CONSOLE.program("node", ARCADE.resolve("server.js").toString());
        awaitOutput(arcade.with(settings()).with(credentials).start(), "The arcade is ready at " + site);
    }

    private JsonNode startArcadeAsNewApp() throws Exception {
        JsonNode app = new Client(CONSOLE.address(), OPERATOR_KEY).post("/v1/apps", """
                {"name": "Games", "webhookUrl": "%s/webhooks"}""".formatted(site));
        startArcade(Map.of(
                "BOTYARD_APP_KEY", app.get("apiKey").asText(),
                "BOTYARD_WEBHOOK_SECRET", app.get("webhookSecret").asText()));
        return app;
    }

    private int postWebhook(String event, String secret) throws Exception {
        long now = Instant.now().getEpochSecond();
        HttpRequest request = HttpRequest.newBuilder(site.resolve("/webhooks"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Content-Type", "application/json")
                .header("webhook-id", "1")
                .header("webhook-timestamp", Long.toString(now))
                .header("webhook-signature", new Webhook(secret).sign("1", now, event))
                .POST(BodyPublishers.ofString(event))
                .build();
        return HttpClient.newHttpClient()
                .send(request, BodyHandlers.discarding())
                .statusCode();
    }

    private Tab signIn(String name) {
        return CONSOLE.openSite(site).click("Sign in as " + name).sees("Signed in as " + name);
    }

    private static void awaitOutput(ServiceProcess program, String text) {
        await().atMost(Duration.ofMillis(Console.PATIENCE_MILLIS))
                .untilAsserted(() -> assertThat(program.output()).contains(text));
    }

    private static Locator results(Tab tab) {
        return tab.page.locator("#results tr");
    }

    /** Blockly gives each block its type as a class. */
    private static Locator block(Tab tab, String type) {
        return tab.page.locator(".blocklySvg .blocklyBlockCanvas ." + type);
    }

    private static void attach(Tab tab, String type, String under) {
        BoundingBox above = block(tab, under).boundingBox();
        drag(tab, type, above.x, above.y + above.height);
    }

    private static void putInLoop(Tab tab, String type) {
        BoundingBox loop = block(tab, "loop").boundingBox();
        drag(tab, type, loop.x + 20, loop.y + 28);
    }

    /** Drags a block from the toolbox until its top left corner is at that point. */
    private static void drag(Tab tab, String type, double x, double y) {
        int grip = 10;
        BoundingBox from = tab.page.locator(".blocklyFlyout ." + type).boundingBox();
        Mouse mouse = tab.page.mouse();
        mouse.move(from.x + grip, from.y + grip);
        mouse.down();
        mouse.move(from.x + grip + 40, from.y + grip);
        mouse.move(x + grip, y + grip, new Mouse.MoveOptions().setSteps(2));
        mouse.up();
        tab.page.evaluate("Blockly.renderManagement.finishQueuedRenders()");
    }
}
