package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EscapeIT {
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

        ada.click("Save and share").sees("Save replay");
        assertThat(ada.api().get("/v1" + ada.path()).path("seed").asText()).isEqualTo("floor");
    }

    @Test
    void aGameIsPlayedByKeyboard() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada");
        String game = ada.openGame("""
                {"type": "escape", "seed": "s", "escape": {"player": {"x": 5, "y": 5}, "stairs": {"x": 20, "y": 20},
                                                           "heaps": [{"x": 7, "y": 3}]}}""");

        ada.sees("Your move").press("ArrowRight", "e", "s").sees("After turn 3");
        assertThat(ada.page.locator(".floor")).hasAccessibleName(Pattern.compile("The player is at 7, 4"));
        ada.click("North").sees("Ran into a scrap heap. 3 points.");

        assertThat(ada.api().get(game + "/turns").findValuesAsText("move"))
                .containsSubsequence("east", "northeast", "stay", "north");
    }

    @Test
    void anEvaluationLeadsToItsWorstGameAndComparesTheNextScript() throws Exception {
        Tab ada = workshop("Ada");
        ada.field("How many games").selectOption("100");

        ada.click("Evaluate").sees("How the 100 games ended");
        JsonNode summary = ada.api().get("/v1/evaluations").at("/items/0/summary");
        assertThat(ada.page.locator(".histogram li"))
                .hasCount(summary.path("histogram").size());
        ada.find(GROUP, "Worst games").locator("button").first().click();
        assertThat(ada.find(TEXTBOX, "Seed"))
                .hasValue(summary.at("/worst/0/seed").asText());
        ada.sees("with " + summary.at("/worst/0/score") + " point");

        ada.write("move = 1 / 0")
                .click("Evaluate")
                .sees("Worse than the last script")
                .sees("Line 1, in 100 games");
        ada.page.reload();
        ada.sees("Worse than the last script");
    }

    @Test
    void aScriptIsEnteredOnTheLeaderboard() {
        Tab grace = workshop("Grace").click("Enter the leaderboard", "Enter it").sees("Your script scores");

        grace.click("See the leaderboard");

        assertThat(grace.region("Factory Escape").locator("tbody tr")).containsText("Grace you");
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

        ada.field("How many games").selectOption("100");
        ada.click("Evaluate").sees("Win rate against Greedy").sees("Line 3, in 100 games");
        JsonNode worst = ada.api().get("/v1/evaluations").at("/items/0/summary/worst/0");
        int seat = worst.path("seat").asInt();
        ada.find(GROUP, "Worst losses").locator("button").first().click();
        assertThat(ada.region(seat == 0 ? "Robot A" : "Robot B")).containsText("Duellist you");
        ada.sees("at %s to %s.".formatted(worst.path("score"), worst.path("opponentScore")));

        ada.click("Enter the arena", "Enter it").sees("Your script is rated");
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
}
