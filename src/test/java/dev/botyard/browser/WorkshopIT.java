package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.LISTITEM;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.botyard.testing.AwayFromMidnight;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.Trees;
import dev.botyard.testing.process.Client;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkshopIT {
    private static final String SCRIPTS = "/v1/players/me/scripts";
    private static final String WORK = SCRIPTS + "/escape.workshop";

    @RegisterExtension
    static final Console CONSOLE = new Console(Map.of("BOTYARD_ARENA_GAMES", "4"));

    @Test
    void aScriptsErrorsAreShownInPlaceUntilTheyAreFixed() {
        Tab ada = workshop("Ada");
        Locator marked = ada.page.locator(".cm-lintRange-error");

        ada.write("# 😀\n𝑥 = 1 if 𝑥 = 1 { move = North }").sees("Error in line 2");
        assertThat(marked).hasText("=");
        ada.write("move = North").sees("Warning in line 1").sees("Did you mean north?");
        assertThat(ada.page.locator(".cm-lintRange-warning")).hasText("North");

        ada.write("n = n + 1\nmove = 6 / (3 - n)").click("Run").sees("Stopped by a script error in turn 3");
        assertThat(marked).hasText("/");
        ada.scrubTo(3).sees("Error in turn 3");
        assertThat(ada.region("Variables")).containsText("from before turn 3, which failed");

        ada.write("n = n + 1\nmove = north")
                .click("Run")
                .sees("No problems found")
                .sees("Caught by a robot");
        assertThat(marked).hasCount(0);
        ada.page.reload();
        assertThat(ada.find(TEXTBOX, "Script")).containsText("move = north");
    }

    @Test
    void theEditorClosesBracesIndentsAndCanBeLeftByKeyboard() {
        Tab ada = workshop("Ada");

        ada.find(TEXTBOX, "Script").press("ControlOrMeta+a");
        ada.page.keyboard().type("if 1 {\nif 2 {\nn = 1\nn = 2");

        assertThat(ada.page.locator(".cm-line").allTextContents())
                .containsExactly("if 1 {", "  if 2 {", "    n = 1", "    n = 2", "  }", "}");
        ada.press("Escape", "Tab");
        assertThat(ada.find(TEXTBOX, "Script")).not().isFocused();
    }

    @Test
    void steppingAndScrubbingShowExactVariablesSensorsAndZones() throws Exception {
        Tab ada = workshop("Ada").write("n = n + 1 big = 9007199254740992 + n seen = [n, big] move = east");
        Locator variables = ada.region("Variables");

        ada.click("Step").sees("After turn 1");
        assertThat(variables).containsText("big9007199254740993");
        ada.click("Step").sees("After turn 2").scrubTo(3);
        assertThat(variables).containsText("seen[3, 9007199254740995]");
        ada.click("Step back", "Step back");
        assertThat(variables).containsText("moveeast (100)n1");

        JsonNode sensors = ada.api()
                .post(
                        "/v1/simulations",
                        "{\"type\": \"escape\", \"seed\": \"floor\", \"programs\": [{\"move\": \"east\"}]}")
                .at("/escape/sensors");
        String reading = "sense_ne " + sensors.path("sense_ne");
        ada.button(reading).hover();
        assertThat(ada.page.locator(".zone.chosen text")).hasText(reading);

        // Only the request that makes the game gets through.
        ada.expectFailedRequests("ERR_FAILED").page.route("**/v1/games/*/**", Route::abort);
        ada.page.route("**/v1/games/*", Route::abort);
        ada.click("Save and share");
        Client api = ada.api();
        await().until(() ->
                api.get("/v1/games?player=me&status=finished").path("items").size() == 1);
        ada.page.unrouteAll();
        ada.sees("Save replay");
        assertThat(api.get("/v1" + ada.path()).path("seed").asText()).isEqualTo("floor");
    }

    @Test
    void eachResultStaysWithItsVersion() throws Exception {
        Tab ada = workshop("Ada").sees("the second evaluation compares");
        ada.field("How many games").selectOption("100");
        ada.write("move = north").click("Evaluate").sees("How the 100 games ended");
        JsonNode first = ada.api().get("/v1/evaluations").at("/items/0/summary");
        assertThat(ada.page.locator(".histogram li"))
                .hasCount(first.path("histogram").size());

        ada.field("How many games").selectOption("10000");
        ada.write(SlowScript.LOOP)
                .sees("These results are of Version 1")
                .click("Evaluate", "Cancel")
                .sees("The evaluation of Version 2 was cancelled");
        ada.find(GROUP, "Best games").locator("button").first().click();
        assertThat(ada.find(TEXTBOX, "Seed")).hasValue(first.at("/best/0/seed").asText());
        ada.sees("with " + first.at("/best/0/score") + " point").scrubTo(0).click("Step");
        ada.sees("After turn 1").sees("This game is of Version 1");
        assertThat(ada.region("Variables")).containsText("movenorth");

        ada.field("How many games").selectOption("100");
        ada.write("move = 1 / 0").click("Evaluate").sees("Line 1, in 100 games");
        String verdict = String.format(
                Locale.ROOT,
                "Worse than Version 1: a mean of 0.0 against %.1f,",
                first.path("mean").asDouble());
        ada.sees(verdict);
        CONSOLE.database().query("delete from evaluation returning id");
        ada.page.reload();
        ada.sees(verdict);

        inVersion(ada, 1, "Use as baseline");
        ada.sees("Stop using as baseline").field("How many games").selectOption("100");
        ada.write("move = north # again").click("Evaluate").sees("No clear difference from Version 1");
        ada.click("Compare on 1,000 games").sees("on the same 1,000 games");

        ada.write("move = south # never evaluated");
        inVersion(ada, 3, "Restore");
        assertThat(ada.find(TEXTBOX, "Script")).hasText("move = 1 / 0");
        Path file = ada.download("Download Version 5", CONSOLE.file("kept.lp"));
        assertThat(file).hasContent("move = south # never evaluated");
        ada.page.locator("input[type=file]").setInputFiles(Files.write(CONSOLE.file("bad.lp"), new byte[] {'x', -4}));
        ada.sees("is not UTF-8 text").page.locator("input[type=file]").setInputFiles(file);
        assertThat(ada.find(TEXTBOX, "Script")).containsText("move = south");
    }

    @Test
    void theVersionsUsedLongestAgoMakeRoom() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada");
        for (int number = 1; number <= 30; number++) {
            ada.api().put(SCRIPTS + "/escape.version." + number, "{\"source\": \"move = 0 # " + number + "\"}");
        }

        ada.visit("/workshop");
        inVersion(ada, 1, "Use as baseline");
        ada.write("move = east # mine");
        inVersion(ada, 9, "Restore");

        assertThat(ada.find(TEXTBOX, "Script")).hasText("move = 0 # 9");
        assertThat(ada.api().get(SCRIPTS + "?prefix=escape.version.&limit=100").findValuesAsText("name"))
                .hasSize(30)
                .contains("escape.version.1", "escape.version.31")
                .doesNotContain("escape.version.2");
    }

    @Test
    @ExtendWith(AwayFromMidnight.class)
    void enteringSaysWhatIsAtStake() throws Exception {
        Tab grace = workshop("Grace").click("Enter the leaderboard").sees("You have 10 entries left today");
        grace.click("Enter it").sees("Your entry, Version 1, scores");
        double score =
                grace.api().get("/v1/leaderboards/escape/entry").path("score").asDouble();

        grace.write("move = 1 / 0").click("Enter the leaderboard");
        grace.sees(String.format(Locale.ROOT, "Your present entry scores %.1f.", score));
        grace.click("Enter it").sees("Your entry, Version 2,").page.reload();

        grace.sees("It had errors in 1,000 of 1,000 games").sees("You have 8 entries left today");
        assertThat(grace.page.locator(".notice.trophy")).hasCount(0);
        assertThat(version(grace, 1)).containsText(String.format(Locale.ROOT, "where it scores %.1f.", score));
        grace.click("See the leaderboard");
        assertThat(grace.region("Factory Escape").locator("tbody tr")).containsText("Grace you");
    }

    @Test
    void nothingTypedIsLostOfflineInAClashOrOnSigningOut() throws Exception {
        Tab ada =
                CONSOLE.open().signUp("Ada").expectFailedRequests("ERR_FAILED").expectFailedRequests("412");
        Client api = ada.api();
        Locator editor = ada.find(TEXTBOX, "Script");
        ada.page.evaluate("""
                localStorage['botyard.script.' + JSON.parse(localStorage['botyard.player']).id] = '"old = 110"'""");
        ada.visit("/workshop");
        assertThat(editor).hasText("old = 110");
        assertThat(api.get(WORK).path("source").asText()).isEqualTo("old = 110");

        ada.page.route("**/v1/**", Route::abort);
        ada.write("offline = = 1").sees("Not checked").sees("Not saved yet");
        assertThat(ada.page.locator(".toast")).hasCount(0);
        assertThat(ada.page.getByText("No problems found")).hasCount(0);
        ada.page.unrouteAll();
        ada.sees("Error in line 1");

        // The server stores a text, the answer is lost, and the page closes with a later text unsent.
        await().until(() -> api.get(WORK).path("source").asText().equals("offline = = 1"));
        assertThat(ada.page.locator(".saving")).hasText("Saved");
        ada.page.route("**" + WORK, route -> {
            route.fetch();
            route.abort();
        });
        ada.write("first = 1").sees("Not saved yet").write("second = 2").page.navigate("about:blank");
        ada.page.unrouteAll();
        ada.visit("/workshop");
        assertThat(editor).hasText("second = 2");
        assertThat(sources(api)).containsExactly("second = 2");

        api.put(WORK, "{\"source\": \"theirs = 1\"}");
        ada.write("mine = 1").sees("Both texts are kept");
        assertThat(ada.page.locator(".saving")).hasText("Saved");
        assertThat(sources(api)).containsExactly("theirs = 1", "mine = 1");
        ada.click("Keep this text").sees("changed in two places");
        await().until(() -> sources(api).equals(List.of("mine = 1", "theirs = 1")));

        api.put(WORK, "{\"source\": \"later = 1\"}");
        ada.page.evaluate("dispatchEvent(new Event('focus'))");
        assertThat(editor).hasText("later = 1");

        ada.page.route("**" + WORK, Route::abort);
        ada.write("last = 1").visit("/account").click("Sign out", "Sign out").sees("Sign out without saving?");
        ada.page.unrouteAll();
        ada.press("Escape").click("Sign out", "Sign out").sees("Write a script");
        assertThat(api.get(WORK).path("source").asText()).isEqualTo("last = 1");
        assertThat(ada.page.evaluate("localStorage.length")).isEqualTo(0);
    }

    @Test
    void aContestsEditorOpensOnesEntryAndTheNextContestsOnesLatestWork() throws Exception {
        Tab zoe = CONSOLE.open().signUp("Zoë");
        Client teacher = CONSOLE.stranger();
        String first = join(zoe, teacher);
        zoe.api().put("/v1/contests/" + first + "/entry", "{\"source\": \"move = west\"}");

        zoe.visit("/workshop?contest=" + first).sees("Script 1 scores");
        assertThat(zoe.find(TEXTBOX, "Script")).hasText("move = west");
        zoe.write("move = east").sees("The editor holds another text");

        String second = join(zoe, teacher);
        zoe.visit("/workshop?contest=" + second);
        assertThat(zoe.page.locator(".entry .notice")).hasCount(0);
        assertThat(zoe.find(TEXTBOX, "Script")).hasText("move = east");
        assertThat(version(zoe, 1)).containsText("Lesson: Script 1 scores");

        zoe.expectFailedRequests("404");
        teacher.exchange("DELETE", "/v1/contests/" + second, "{}");
        assertThat(zoe.page.locator(".entry")).containsText("deleted");
        assertThat(zoe.button("Enter this script")).isHidden();
    }

    @Test
    void theExamplesAreSoundAndTheVariablesStayInViewWithTheBoard() throws Exception {
        Tab ada = CONSOLE.open(Layouts.touchScreen(360, 640)).signUp("Ada");
        for (String type : List.of("escape", "mining")) {
            boolean escape = type.equals("escape");
            ada.visit(escape ? "/workshop" : "/workshop/mining").sees(escape ? "The edges join" : "Mine more ore");
            List<String> examples =
                    ada.unfold("Examples").page.locator(".example pre").allTextContents();
            assertThat(examples).isNotEmpty();
            for (String example : examples) {
                JsonNode verdict = ada.api()
                        .post(
                                "/v1/programs/check",
                                Trees.json(
                                                "{type: '%s', program: {%s: %s}}",
                                                type, escape ? "source" : "script", TextNode.valueOf(example))
                                        .toString());
                assertThat(verdict.findValuesAsText("code")).as(example).isEmpty();
            }
            ada.click("Put it in the editor").find(TEXTBOX, "Seed").fill("floor");
            Layouts.expectFingerSized(ada.page.locator(
                    "main :is(button, .button, select, summary, .checkbox, input:not([type=checkbox]))"));

            for (int[] size : new int[][] {{1280, 720}, {360, 640}}) {
                ada.page.setViewportSize(size[0], size[1]);
                ada.click("Run", "Pause").scrubTo(2);
                for (Locator part : List.of(
                        ada.page.locator(escape ? ".floor" : ".board"),
                        ada.field("Position in the game"),
                        ada.region("Variables"))) {
                    Layouts.expectWhollyInView(part);
                }
            }
        }
    }

    @Test
    void aDuelScriptIsWatchedEvaluatedAndRankedInTheSameWorkshop() throws Exception {
        Tab ada = workshop("Duellist").click("Switch to Mining Duel").sees("Mining Duel workshop");
        ada.write("n = n + 1\nprogram = [[3, mine, forward], right]\nx = 1 / (turn - 2)")
                .click("Step")
                .sees("After turn 1");
        assertThat(ada.region("Variables")).containsText("n1program[[3, mine, forward], right]");
        ada.click("Step").sees("The script played nothing. Line 3").sees("Errors cost you 1 turn.");
        assertThat(ada.page.locator(".cm-lintRange-error")).hasText("/");
        assertThat(ada.region("Variables")).containsText("from before turn 2, which failed");

        ada.field("How many games").selectOption("100");
        ada.click("Evaluate").sees("Win rate against Greedy").sees("Line 3, in 100 games");
        JsonNode worst = ada.api().get("/v1/evaluations").at("/items/0/summary/worst/0");
        int seat = worst.path("seat").asInt();
        ada.find(GROUP, "Worst losses").locator("button").first().click();
        assertThat(ada.region(seat == 0 ? "Robot A" : "Robot B")).containsText("Duellist you");
        ada.sees("at %s to %s.".formatted(worst.path("score"), worst.path("opponentScore")));

        assertThat(version(ada, 1)).containsText("of 100 games against Greedy, with errors");
        ada.click("Enter the arena", "Enter it").sees("Your entry, Version 1, is rated");
        ada.click("Your record")
                .page
                .getByRole(ROW)
                .filter(new Locator.FilterOptions().setHasText("Idle bot"))
                .getByRole(BUTTON)
                .click();
        assertThat(ada.region("Robot B")).containsText("Idle bot");
        ada.sees("has rank " + ada.api().get("/v1/leaderboards/arena/me").path("rank"))
                .click("See the arena");
        assertThat(ada.region("Arena").locator("tr.own")).containsText("Duellist you");
        assertThat(ada.region("Arena")).containsText("Greedy bot");
    }

    private static Tab workshop(String name) {
        Tab tab = CONSOLE.open().type("Your name", name).click("Write a script").sees("No problems found");
        tab.find(TEXTBOX, "Seed").fill("floor");
        return tab;
    }

    private static Locator version(Tab tab, int number) {
        return tab.find(LISTITEM, "Version " + number);
    }

    private static void inVersion(Tab tab, int number, String button) {
        version(tab, number).getByText(button).click();
    }

    private static List<String> sources(Client api) throws Exception {
        return api.get(SCRIPTS + "?withSource=true").findValuesAsText("source");
    }

    /** Gives the id of a new contest that the pupil is in. */
    private static String join(Tab pupil, Client teacher) throws Exception {
        JsonNode contest = teacher.post("/v1/contests", "{\"type\": \"escape\", \"name\": \"Lesson\", \"games\": 100}");
        pupil.api().post("/v1/contests/join", "{\"code\": " + contest.get("code") + "}");
        return contest.get("id").asText();
    }
}
