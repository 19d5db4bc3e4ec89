package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.botyard.testing.process.CodeBlocks;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Saves the code of docs/front-end.md as it says, opens it from the disk, and walks into each trap that it names. */
class FrontEndTutorialIT {
    private static final String TUTORIAL = "docs/front-end.md";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    private final List<String> errors = new ArrayList<>();
    private Page page;

    @BeforeEach
    void openThePageAndStartAGame() throws Exception {
        int port = CONSOLE.stranger().baseUrl().getPort();
        Files.write(CONSOLE.file("index.html"), CodeBlocks.of(TUTORIAL, "html", port));
        Files.write(CONSOLE.file("app.js"), CodeBlocks.of(TUTORIAL, "js", port));
        page = CONSOLE.open().page.context().newPage();
        page.setDefaultTimeout(Console.PATIENCE_MILLIS);
        page.onPageError(errors::add);
        page.navigate(CONSOLE.file("index.html").toUri().toString());
        page.getByText("New game").click();
        assertThat(page.locator("#score")).hasText("Turn 1, 0 to 0.");
    }

    @AfterEach
    void noScriptFailed() {
        assertThat(errors).isEmpty();
    }

    @Test
    void itPlaysToTheEndThoughItsStreamIsRefusedOnce() {
        assertThat(page.locator("#board")).containsText(">");
        assertThat(page.locator("#clock")).hasText(Pattern.compile("^([1-5]?[0-9]|60) s left"));
        page.getByLabel("Program").fill("froward");
        page.getByText("Submit").click();
        assertThat(page.locator("#problem")).containsText("forward");
        page.getByLabel("Program").fill("loop 2 { mine; forward }");
        submitTurn(1);

        page.route(
                "**/events*",
                route -> route.fulfill(new Route.FulfillOptions().setStatus(503)),
                new Page.RouteOptions().setTimes(1));
        page.evaluate("follow(game.id, 1)");
        int turn = 1;
        while (page.locator("#score").textContent().startsWith("Turn")) {
            submitTurn(++turn);
        }

        assertThat(page.locator("#score")).hasText(Pattern.compile("^You (won|lost), \\d+ to \\d+"));
        assertThat(page.locator("#log li")).hasCount(turn);
        assertThat(page.locator("#log li").first()).containsText("moved");
        assertThat(page.locator("#clock")).isEmpty();
        page.waitForFunction("stream.readyState === EventSource.CLOSED");
    }

    @Test
    void onlyFetchStreamsTheOwnersViewAndOnlyTheExactParserKeepsItsNumbers() {
        assertThat(page.evaluate("game.yourSeats")).isEqualTo(List.of());
        assertThat(page.evaluate("""
                async () => {
                  const seats = [{ player: "me", program: { source: "big = 9007199254740993; move = stay" } }];
                  const { id } = await call("POST", "/games", { type: "escape", seed: "tutorial", seats });
                  await call("POST", `/games/${id}/advance`, { count: 300 });
                  const events = await Array.fromAsync(ownEvents(id, 0));
                  const [first, { data }, last] = [events[0], ...events.slice(-2)];
                  const sentBack = (parse) => stringifyExactly(parse(data).escape.variables.big);
                  return [first.event, last.event, sentBack(JSON.parse), sentBack(parseExactly)];
                }""")).isEqualTo(List.of("turn", "end", "9007199254740992", "9007199254740993"));
    }

    @Test
    void theCacheKeepsAnOldServerTimeAndCallDoesNot() {
        assertThat(page.evaluate("""
                async () => {
                  const { id } = await call("POST", "/games", { type: "escape" });
                  const cached = async () => (await (await fetch(`${API}/games/${id}`, { headers })).json()).serverTime;
                  const first = await cached();
                  await new Promise((later) => setTimeout(later, 20));
                  return [(await cached()) === first, (await call("GET", `/games/${id}`)).serverTime === first];
                }""")).isEqualTo(List.of(true, false));
    }

    @Test
    void anotherOriginReadsARefusalsHeadersUnlessItSendsCredentials() {
        assertThat(page.evaluate("""
                async () => [
                  (await fetch(`${API}/players/me`)).headers.has("X-Request-Id"),
                  await fetch(`${API}/game-types`, { credentials: "include" }).then(() => "read", () => "blocked"),
                ]""")).isEqualTo(List.of(true, "blocked"));
    }

    private void submitTurn(int turn) {
        page.getByText("Submit").click();
        assertThat(page.locator("#score")).not().containsText("Turn " + turn + ",");
    }
}
