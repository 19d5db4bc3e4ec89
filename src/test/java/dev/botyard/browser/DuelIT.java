package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.TIMER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.botyard.testing.process.Client;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DuelIT {
    private static final String FORWARD = "Add Forward 5 energy";
    private static final String MINE = "Add Mine 10 energy";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void twoBrowsersPlayADuelFromAnInvitationLink() {
        Tab ada = CONSOLE.open().type("Your name", "Ada").click("Custom duel");
        ada.type("Seed", "duel").unfold("Rules").type("Turn seconds", "0").type("Turn limit", "2");
        String link = ada.click("Start the game").field("Invitation link").inputValue();

        Tab bob = CONSOLE.open();
        bob.page.navigate(link);
        bob.sees("Ada is waiting for an opponent").click("Join this game");
        bob.type("Your name", "Bob").click("Continue");
        ada.click(FORWARD, FORWARD, "Submit").sees("Waiting for the other player");
        assertThat(bob.region("Robot A")).containsText("Ready");
        bob.sees("Cost 0 of 6").press("1", "3", "Control+Enter");

        for (Tab tab : new Tab[] {ada, bob}) {
            expectRobots(tab.sees("Turn 2 of 2"), "A is at 2, 5, facing east. Robot B is at 13, 5, facing south");
        }
        bob.click("Resign").find(DIALOG, "Resign?").getByText("Resign").last().click();
        ada.sees("You won!");
        bob.sees("Ada won.");
    }

    @Test
    void theClockPlaysWhatIsInThePanelAndThePlaybackExplainsIt() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada");
        ada.page.evaluate("() => { Date.now = () => 0 }");
        String game = ada.openGame(duel("{}", 15));
        ada.sees("Waiting for an opponent");
        CONSOLE.stranger().post(game + "/join", "{}");

        ada.sees("Cost 0 of 6").press("5", "5");
        assertThat(ada.find(TIMER, "Time left")).hasText(Pattern.compile("^0:[01]\\d$"));
        ada.sees("Mine failed. There is no rock ahead to mine.");

        JsonNode played = ada.api().get(game + "/turns/1").at("/seats/0");
        assertThat(played.path("origin").asText()).isEqualTo("draft");
        assertThat(played.path("score").asInt()).isEqualTo(20);
        Locator running = ada.region("Robot A").locator("[aria-current=step]");
        ada.scrubTo(1).sees("Turn 1, step 1");
        assertThat(running).hasText("Mine");
        ada.click("Step forward");
        assertThat(running).hasText("Mine failed");
    }

    @Test
    void blocksAreBuiltByClickDragAndKeyboardAndSurviveAReload() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada");
        String draft = ada.openGame(duel("{\"bot\": \"idle\"}", 0)) + "/turns/1/drafts/0";

        ada.click("Add Loop", FORWARD).field("Times to repeat").selectOption("2");
        assertThat(ada.field("Times to repeat").locator("option")).hasCount(10);
        ada.sees("Fails 2×. A rock is in the way.");
        ada.button(MINE).dragTo(ada.page.locator(".loop > .block"), atTop());
        ada.sees("20 points, 80 energy left");
        assertThat(ada.page.locator(".plan-path")).hasAttribute("d", "M20 20L60 20L100 20");
        assertThat(ada.api().get(draft).findValuesAsText("op")).containsExactly("mine", "loop", "forward");

        ada.page.locator(".program > ol > li").first().focus();
        ada.press("Shift+ArrowDown").sees("20 points, 80 energy left").sees("Fails 1×");
        assertThat(ada.api().get(draft).findValuesAsText("op")).containsExactly("loop", "mine", "forward");

        ada.click("Add to the end of this loop", "Add to the end of the program")
                .press("3", "3", "3", "3", "4")
                .sees("Over the budget");
        ada.page.reload();
        assertThat(ada.sees("Cost 7 of 6").button("Submit")).isDisabled();
        ada.click("Remove Right").sees("Cost 6 of 6").sees("Saved");
        assertThat(ada.api().get(draft).path("cost").asInt()).isEqualTo(6);
    }

    @Test
    void aSaveOutlastsARateLimitAndAnotherTabsRevisions() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada").expectFailedRequests("429");
        String draft = ada.openGame(duel("{\"bot\": \"idle\"}", 0)) + "/turns/1/drafts/0";
        ada.sees("Cost 0 of 6").api().put(draft + "?revision=40", "{\"source\": \"left\"}");
        ada.page.route(
                "**/drafts/**",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(429)
                        .setHeaders(Map.of("Retry-After", "1"))
                        .setBody("{\"status\": 429, \"code\": \"rate_limited\", \"detail\": \"Too many.\"}")));

        ada.click(MINE).sees("The server is busy");
        ada.page.unrouteAll();

        assertThat(ada.sees("Saved").api().get(draft).findValuesAsText("op")).containsExactly("mine");
    }

    @Test
    void aGameGoesOnAfterTheServiceIsKilled() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada").expectFailedRequests("net::ERR_");
        ada.openGame(duel("{\"bot\": \"idle\"}", 0));
        ada.click(MINE, "Submit").sees("Turn 2 of 10").sees("Cost 0 of 6");
        Tab watcher = CONSOLE.open().expectFailedRequests("net::ERR_").visit(ada.path());
        watcher.sees("Watching live");

        CONSOLE.kill();
        ada.click(FORWARD, FORWARD).sees("Reconnecting");
        watcher.sees("Reconnecting");
        CONSOLE.startAgain();

        ada.sees("Saved").click("Submit").sees("Turn 3 of 10");
        expectRobots(watcher.sees("Turn 3 of 10"), "A is at 2, 0, facing east");
        assertThat(watcher.page.getByText("Reconnecting")).isHidden();
        assertThat(ada.region("Robot A")).containsText("20/100");
    }

    @Test
    void aFinishedGameIsWatchedByItsLinkAndFromItsFile() throws Exception {
        Client owner = CONSOLE.stranger();
        String game = owner.createGame(duel("{\"bot\": \"idle\"}", 0));
        owner.put(game + "/turns/1/programs/0", "{\"source\": \"mine; forward\"}");
        owner.post(game + "/advance", "{\"count\": 9}");

        Tab watcher = CONSOLE.open().visit(game.substring("/v1".length())).sees("Player won.");
        expectRobots(watcher.click("To the start"), "A is at 0, 0");
        Path file = watcher.download("Save replay", CONSOLE.file("replay.json"));

        watcher.signUp("Eve").visit("/replay").field("Replay file").setInputFiles(file);
        watcher.sees("The server has checked this").scrubTo(2).sees("Turn 1, step 2");
        expectRobots(watcher, "A is at 1, 0");

        Path edited = Files.writeString(
                CONSOLE.file("edited.json"), Files.readString(file).replaceAll("\"score\": ?20", "\"score\": 90"));
        watcher.field("Replay file").setInputFiles(edited);
        watcher.sees("This file does not follow the rules").expectFailedRequests("400");
        watcher.field("Replay file").setInputFiles(Files.writeString(CONSOLE.file("notes.json"), "my notes"));
        watcher.sees("This file cannot be played");
    }

    @Test
    void twoPlayersFindARatedDuelThatReachesTheLeaderboard() {
        Tab cleo = CONSOLE.open().type("Your name", "Cleo").click("Rated duel").sees("Looking for a player");
        Tab dan = CONSOLE.open().type("Your name", "Dan").click("Rated duel");

        dan.click("Resign").find(DIALOG, "Resign?").getByText("Resign").last().click();

        cleo.sees("Cleo is now rated 1,662").click("Leaderboards");
        assertThat(cleo.region("Mining Duel").locator("tbody tr").first()).containsText("Cleo you provisional");
    }

    /** Seat 0 faces gold, with open ground behind it. */
    private static String duel(String opponent, int turnSeconds) {
        return """
                {"type": "mining", "seed": "s", "seats": [{"player": "me"}, %s],
                 "mining": {"rules": {"turnSeconds": %d}, "board": [".g...", "....."],
                            "robots": [{"x": 0, "y": 0, "facing": "east"}, {"x": 4, "y": 1, "facing": "west"}]}}""".formatted(opponent, turnSeconds);
    }

    private static void expectRobots(Tab tab, String places) {
        assertThat(tab.page.locator(".stage .board")).hasAccessibleName(Pattern.compile(places));
    }

    private static Locator.DragToOptions atTop() {
        return new Locator.DragToOptions().setTargetPosition(40, 2);
    }
}
