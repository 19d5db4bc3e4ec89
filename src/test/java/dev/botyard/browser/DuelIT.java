package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.TIMER;
import static com.microsoft.playwright.options.WaitForSelectorState.ATTACHED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.botyard.testing.process.Client;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    void twoBrowsersPlayADuelFromAnInvitationLink() throws Exception {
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
        bob.sees("Ada won.").click("To the start").sees("Ada won.");
        assertThat(ada.api()
                        .get("/v1" + ada.path())
                        .at("/mining/rules/playbackSeconds")
                        .asInt())
                .isPositive();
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
        ada.sees("Time ran out in turn 1. What ran: Mine, Mine.");
        ada.sees("Ada: Mine failed. There is no rock ahead to mine.");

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
        assertThat(ada.page.locator(".loop > .block")).containsText("+20");
        assertThat(ada.api().get(draft).findValuesAsText("op")).containsExactly("loop", "mine", "forward");

        ada.click("Add to the end of this loop", "Add to the end of the program")
                .press("3", "3", "3", "3", "4")
                .sees("Over the budget");
        assertThat(ada.page.locator(".dropped")).hasText(Pattern.compile("Right.*will not run"));
        ada.page.reload();
        assertThat(ada.sees("Cost 7 of 6").button("Submit")).isDisabled();
        ada.click("Remove Right").sees("Cost 6 of 6").sees("Saved");
        assertThat(ada.api().get(draft).path("cost").asInt()).isEqualTo(6);

        ada.page.locator(".program .op-left").first().dragTo(ada.page.locator(".stage .board"));
        ada.sees("Cost 5 of 6").field("Times to repeat").focus();
        assertThat(ada.press("5").sees("Cost 6 of 6").field("Times to repeat")).hasValue("2");
        ada.field("Times to repeat").focus();
        ada.press("Control+Enter").sees("Turn 2 of 10");
    }

    @Test
    void aSaveOutlastsARateLimit() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada").expectFailedRequests("429");
        String draft = ada.openGame(duel("{\"bot\": \"idle\"}", 0)) + "/turns/1/drafts/0";
        ada.sees("Cost 0 of 6");
        ada.page.route(
                "**/turns/*/drafts/*",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(429)
                        .setHeaders(Map.of("Retry-After", "1"))
                        .setBody("{\"status\": 429, \"code\": \"rate_limited\", \"detail\": \"Too many.\"}")));

        ada.click(MINE).sees("The server is busy");
        ada.page.unrouteAll();

        assertThat(ada.sees("Saved").api().get(draft).findValuesAsText("op")).containsExactly("mine");
    }

    @Test
    void aDraftThatAnotherDeviceChangesIsShownAndNeverOverwrittenUnseen() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada").expectFailedRequests("412");
        String game = ada.openGame(duel("{\"bot\": \"idle\"}", 0));
        String draft = game + "/turns/1/drafts/0";
        Locator program = ada.page.locator(".program li");
        ada.click(MINE).sees("20 points, 90 energy left");

        ada.api().put(draft, "{\"source\": \"left; right\"}");
        ada.sees("changed on another device");
        assertThat(program).containsText(new String[] {"Left", "Right"});
        ada.click("Use mine").sees("20 points, 90 energy left");
        assertThat(ada.api().get(draft).findValuesAsText("op")).containsExactly("mine");

        // A hidden tab does not look, so it learns of the change only when it saves.
        ada.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})");
        ada.api().put(draft, "{\"script\": \"program = [right]\"}");
        ada.press("1").sees("Your program is a script").sees("program = [right]");
        expectRobots(ada.click("Submit").sees("Turn 2 of 10"), "A is at 0, 0, facing south");
    }

    @Test
    void submitCountsOnceAndThePlayerIsToldWhatReallyRan() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada").expectFailedRequests("net::ERR_").expectFailedRequests("409");
        String game = ada.openGame(duel("{\"bot\": \"idle\"}", 3600));
        Client api = ada.api();
        // The second click comes as soon as the next turn is open. If that took long, it is asked about.
        ada.click(MINE, "Submit").sees("Turn 2 of 10").button("Submit").dispatchEvent("click");
        ada.press("Escape").click("Submit").sees("Submit an empty program?");
        assertThat(api.get(game).path("turn").asInt()).isEqualTo(2);
        ada.click("Submit nothing").sees("Turn 3 of 10");

        ada.press("3", "3", "3", "3", "4", "4", "1").sees("Over the budget");
        api.post(game + "/advance", "{}");
        ada.sees("Time ran out in turn 3.").sees("Dropped, as over the budget: Forward.");

        ada.page.context().setOffline(true);
        ada.press("4").click("Submit").sees("Not submitted yet");
        ada.page.context().setOffline(false);
        ada.sees("Turn 5 of 10");
        assertThat(api.get(game + "/turns/4").at("/seats/0/origin").asText()).isEqualTo("submitted");

        ada.press("3").sees("energy left").page.context().setOffline(true);
        ada.press("1").click("Submit").sees("Not submitted yet");
        api.post(game + "/advance", "{}");
        ada.page.context().setOffline(false);
        ada.sees("Your Submit did not arrive in time for turn 5.").sees("not saved in time. What ran: Left.");
    }

    @Test
    void aLiveUpdateKeepsTheFocusTheSelectionAndHalfTypedText() throws Exception {
        Client bob = CONSOLE.stranger();
        Tab ada = CONSOLE.open().signUp("Ada");
        String game = ada.openGame(duel("{}", 0));
        Tab guest = CONSOLE.open().visit(ada.path()).click("Join this game").type("Your name", "Half a na");
        ada.button("Copy link").focus();

        bob.post(game + "/join", "{}");
        assertThat(ada.sees("Cost 0 of 6").button("Copy link")).isFocused();
        assertThat(guest.sees("Turn 1 of 10").field("Your name")).isFocused();
        assertThat(guest.field("Your name")).hasValue("Half a na");

        ada.click(MINE).sees("energy left").page.locator(".story .state").selectText();
        bob.put(game + "/turns/1/programs/1", "{\"source\": \"left\"}");
        assertThat(ada.region("Robot B")).containsText("Ready");
        assertThat((String) ada.page.evaluate("String(getSelection())")).startsWith("The first to 100 points");

        ada.button(FORWARD).focus();
        assertThat(ada.press("Control+Enter").sees("Turn 2 of 10").button(FORWARD))
                .isFocused();
    }

    @Test
    void theGuideTeachesAChildOnAPhoneAndLeadsToAGameWithNoClock() throws Exception {
        Tab kim = CONSOLE.open(Layouts.phone()).type("Your name", "Kim").click("Learn to play");
        kim.sees("copper 5, silver 10, gold 20").click(MINE).sees("Not quite");
        assertThat(kim.button("Submit")).isDisabled();
        kim.click("Clear", FORWARD, MINE).sees("The dots show your path");
        expectInView(kim, ".guide", ".stage .board", ".submit");
        kim.click("Submit").sees("Step 2 of 4").press("4", "1").sees("20 energy back");
        kim.click("Submit").sees("Step 3 of 4").press("1", "5").sees("takes no energy");
        kim.page.locator(".plan .cross").tap(new Locator.TapOptions().setForce(true));
        assertThat(kim.page.locator(".explanation")).containsText("A rock is in the way.");
        kim.page.locator("[data-topic=effect]").tap();
        assertThat(kim.page.locator(".explanation")).containsText("for how many more moves");
        kim.click("Submit").sees("Step 4 of 4").press("3", "7", "5", "1").sees("Set the loop to repeat 3 times");
        kim.field("Times to repeat").selectOption("3");
        kim.sees("In a tie, both lose").click("Submit").sees("You won!");

        kim.click("Play a real duel").sees("Greedy bot").sees("Cost 0 of 6");
        assertThat(kim.api().get("/v1" + kim.path()).has("deadline")).isFalse();
        kim.visit("/")
                .click("Replay the guide")
                .sees("Step 1 of 4")
                .click("Skip the guide")
                .sees("Greedy bot");
    }

    @Test
    void explanationsAndTheRulesHaveTheGamesOwnNumbers() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada");
        ada.openGame(duel("{\"bot\": \"idle\"}", 3600)
                .replace("\"rules\": {", "\"rules\": {\"pointLimit\": 77, \"rechargeEnergy\": 13, "));
        Locator bubble = ada.page.locator(".explanation");
        ada.click(MINE).region("Robot B").getByRole(BUTTON).press("Enter");
        assertThat(bubble).containsText(Pattern.compile("It stands still.*first to 77 points.*gets 13 back"));
        ada.press("Escape").unfold("Tiles and blocks");
        assertThat(bubble).hasCount(0);
        assertThat(ada.page.locator(".folds")).containsText("Gold");
        assertThat(ada.page.locator(".folds")).not().containsText(Pattern.compile("Silver|Battery"));

        Locator rules = ada.click("Rules").find(DIALOG, "Rules");
        assertThat(rules).containsText(Pattern.compile("first to 77 points.*Battery pack"));
        assertThat(rules).not().containsText("Battery leak");
        assertThat(rules.getByRole(TIMER)).isVisible();
        ada.click("Factory Escape").sees("Opposite edges join").click("Close").sees("Cost 1 of 6");

        ada.click("Rules").sees("How to win");
        ada.page.evaluate(
                "() => { const now = performance.now.bind(performance); performance.now = () => now() + 3_585_000 }");
        assertThat(rules).hasCount(0);
        ada.sees("Cost 1 of 6");
    }

    @Test
    void aTurnFitsOnAPhoneAndOnASmallLaptop() throws Exception {
        String[] needed = {".stage .board", ".countdown", ".seat-0 .score small", ".palette", ".submit"};
        for (Browser.NewContextOptions screen :
                List.of(Layouts.phone(), new Browser.NewContextOptions().setViewportSize(1280, 720))) {
            Tab ada = CONSOLE.open(screen).signUp("Ada of the Long Name");
            String game = ada.openGame("""
                    {"type": "mining", "seed": "s", "seats": [{"player": "me"}, {"bot": "idle"}],
                     "mining": {"rules": {"turnSeconds": 3600, "blockBudget": 20}}}""");
            ada.sees("Cost 0 of 20")
                    .press("3343343343343343347".split(""))
                    .press("5")
                    .sees("energy left");
            expectInView(ada, needed);
            expectInView(ada, ".program .loop-body .op-mine");
            assertThat(ada.page.locator(".stage .board").boundingBox().height).isGreaterThan(190);
            if (Boolean.TRUE.equals(screen.hasTouch)) {
                Layouts.expectFingerSized(ada.page.locator("main :is(button, a, select, summary, input, .program li)"));
            }

            // The notice that the time ran out needs room too.
            ada.api().post(game + "/advance", "{}");
            ada.sees("Time ran out")
                    .page
                    .locator(".stage.running")
                    .waitFor(new Locator.WaitForOptions().setState(ATTACHED));
            expectInView(ada, needed);
        }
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
        Tab latecomer = CONSOLE.open().sees("Mining Duel");
        latecomer.page.clock().pauseAt("2100-01-01T00:00:00Z");
        expectRobots(latecomer.visit(watcher.path() + "?play").click("Pause"), "A is at 0, 0");
        assertThat(latecomer.page.getByText("Player won.")).hasCount(0);
        latecomer.click("To the end").sees("Player won.");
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

        assertThat(cleo.sees("You are now rated 1,662").page.locator(".seat .rating"))
                .hasCount(2);
        cleo.sees("1,662?").sees("1,338?").click("Leaderboards");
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

    /** All at once, whole, and with the page at its top. */
    private static void expectInView(Tab tab, String... selectors) {
        for (String selector : selectors) {
            Layouts.expectWhollyInView(tab.page.locator(selector));
        }
        assertThat(tab.page.evaluate("scrollY")).isEqualTo(0);
    }

    private static Locator.DragToOptions atTop() {
        return new Locator.DragToOptions().setTargetPosition(40, 2);
    }
}
