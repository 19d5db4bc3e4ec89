package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.Media;
import dev.botyard.testing.process.Client;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ContestIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void aClassOnARosterEntersScriptsUntilTheClose() throws Exception {
        Tab teacher = organiser(MARKUP);
        teacher.field("Each script plays").selectOption("100");
        teacher.type("Turn limit", "7").click("Set it up", "Add a roster");
        String roster = "Name\r\nZoë\r\n" + MARKUP + "\r\n";
        Path file = Files.writeString(CONSOLE.file("class.csv"), roster, Charset.forName("windows-1252"));
        teacher.field("Or a CSV file").setInputFiles(file);
        teacher.click("Preview", "Line 3 is a pupil", "Add them", "Show the slips");
        Locator keys = teacher.region("Keys to hand out").locator("code");
        String lostKey = keys.first().textContent();
        teacher.click("New key for Zoë", "Make it");
        assertThat(keys.first()).not().hasText(lostKey);
        teacher.click("Projector", "Back to the contest").sees("2 keys");
        assertThat(keys).hasCount(0);
        teacher.click("Show the slips");
        assertThat(keys).hasCount(2);
        expectOnlyKeysOnPaper(teacher);

        Tab zoe = CONSOLE.open().click("Contests").unfold("I have an API key");
        zoe.type("API key", keys.first().textContent()).press("Enter");
        zoe.region("Your contests").getByText(MARKUP).click();
        zoe.click("Open the editor").write("move = 1 / 0").click("Enter this script");
        zoe.sees("Script 1 scores 0.0 in practice").sees("Some games had errors");
        zoe.find(TEXTBOX, "Seed").fill("floor");
        zoe.write("move = stay").click("Run").sees("Reached the last turn in turn 7");
        zoe.click("Enter this script").sees("Script 2 scores");

        teacher.click("Done", "Put them away", "Scripts of Zoë").sees("move = stay");
        teacher.unfold("Script 1").sees("Line 1, in 100 games").press("Escape");
        teacher.click("Close now", "Close it").sees("Mean scores on the final seeds");
        zoe.sees("This contest has closed").click("Back to the contest").sees("in the final");
        assertThat(zoe.region("Standings").locator("tbody tr")).containsText(new String[] {"1Zoë you", MARKUP});
        assertThat(teacher.download("Download CSV", CONSOLE.file("standings.csv")))
                .content()
                .contains("\r\n1,Zoë,");
    }

    @Test
    void aTeacherSettlesARostersDoubtsInItsPreview() throws Exception {
        Tab teacher = organiser("Class 9b").click("Set it up", "Add a roster");
        teacher.type("Class list", "Ann Class\nBo Roy").click("Preview").sees("1 name. 1 line left out.");
        teacher.click("Line 1 is a pupil").sees("2 names.").click("Back");
        String export = """
                Klasa 9b
                Id;Familiya;Imię;Rola
                11;Wróbel;Łucja;uczeń
                12;Wróbel;Łucja;uczeń
                13;Nowak;Jan;uczeń
                14;Kern;Tom;nauczyciel
                """;
        teacher.field("Or a CSV file")
                .setInputFiles(Files.writeString(CONSOLE.file("klasa.csv"), export, Charset.forName("windows-1250")));
        teacher.click("Preview").sees("may hold a part of each name").sees("is not UTF-8");
        teacher.click("Add them").sees("Nothing is added yet");
        Locator dialog = teacher.find(DIALOG, "Add a roster");
        assertThat(dialog).not().containsText(Pattern.compile("nameColumns|idColumn|skipLines|charset"));

        teacher.field("Alphabet").selectOption("Central European");
        teacher.sees("Its role is not a pupil's").field("Followed by").selectOption("2");
        teacher.sees("Line 4: Łucja Wróbel is in line 3 already.");
        teacher.field("Pupil's id").selectOption("1");
        assertThat(dialog.locator(".notice.warning")).hasCount(0);
        teacher.field("Take line 5").click();
        teacher.sees("2 names. 4 lines left out.").click("Add them").sees("2 entrants");

        teacher.click("Add a roster")
                .type("Class list", "Łucja\tWróbel\nAnn\tLee")
                .click("Preview");
        teacher.sees("2 names: 1 new, 1 known.").sees("Missing from this list: Łucja Wróbel (2).");
    }

    @Test
    void duelScriptsAreRatedAgainstEachOther() {
        Tab teacher = organiser("Scripts");
        teacher.find(COMBOBOX, "Game").selectOption("mining");
        teacher.field("Entrants play").selectOption("Scripts, which play each other");
        teacher.type("Turn limit", "1").click("Set it up").sees("against each house bot");
        String code = teacher.click("Add the bot").page.locator(".join-code").textContent();

        Tab ada = CONSOLE.open().visit("/contests?code=" + code);
        ada.type("Your name", "Ada").click("Continue", "Join", "Open the editor");
        ada.write("program = 1 / 0")
                .click("Enter this script")
                .sees("Script 1 scores")
                .sees("Some games had errors");
        ada.click("See the standings").sees("Ratings on the practice seeds");
        assertThat(ada.region("Your entry").locator("tbody tr")).hasCount(3);

        teacher.click("Close now", "Close it").sees("Ratings on the final seeds");
        assertThat(teacher.region("Standings").locator("tbody tr")).containsText(new String[] {"1House bot", "2Ada"});
    }

    @Test
    void aClosingContestShowsWhoIsAwaitedAndWhenItIsHeldUp() throws Exception {
        Tab teacher = CONSOLE.open().signUp("Teacher");
        JsonNode contest = teacher.api().post("/v1/contests", """
                {"name": "Slow", "type": "escape", "games": 10000, "escape": {"rules": {"robotsPerLevel": 0}}}""");
        String path = "/contests/" + contest.get("id").asText();
        enter(contest, "Tortoise", "for i = 0; i < 100000; i = i + 1 { move = teleport }");
        enter(contest, "Hare", "move = 1 / 0");

        teacher.visit(path).click("Close now", "Close it").sees("Those who are awaited may change the ranks");
        assertThat(teacher.region("Standings").locator("tbody tr"))
                .containsText(new String[] {"1Hare0.0", "Tortoiseawaited"});
        teacher.click("Projector");
        assertThat(teacher.page.locator(".places li")).containsText(new String[] {"1Hare0.0", "Tortoiseawaited"});

        // A parked job whose next try is near.
        CONSOLE.database().query("""
                insert into job (kind, subject, failures, run_at)
                select 'advance_contest', id, 5, now() + interval '55 seconds' from contest where name = 'Slow'
                returning id""");
        teacher.click("Back to the contest").sees("The contest is held up").sees("tries again every minute");
        teacher.click("Remove Tortoise", "Remove").sees("The contest is over");
    }

    @Test
    void anEntrantJoinsByTheCodeAndIsLedFromDuelToDuel() {
        Tab teacher = organiser("Cup").expectFailedRequests("409");
        teacher.find(COMBOBOX, "Game").selectOption("mining");
        teacher.type("Turn limit", "1").click("Set it up", "Start", "Start it").sees("two entrants");
        teacher.press("Escape").click("Add the bot").sees("1 entrant");
        teacher.find(COMBOBOX, "House bot").selectOption("idle");
        String code = teacher.click("Add the bot").page.locator(".join-code").textContent();

        Tab ada = CONSOLE.open().visit("/contests?code=" + code);
        ada.type("Your name", "Ada").click("Continue", "Join").sees("Your next duel opens by itself");
        teacher.sees("A round robin of 3 rounds").click("Start", "Start it");

        ada.click("Submit", "Your next duel has begun", "Submit").sees("Save replay");
        ada.click("Back to the contest").sees("You have played all your duels");
        teacher.sees("The contest is over");
        assertThat(teacher.region("Duels").locator("li")).hasCount(3);
        teacher.region("Duels").locator("a").first().click();

        // A refresh of the standings may come just after the contest has gone.
        ada.expectFailedRequests("404");
        teacher.expectFailedRequests("404");
        teacher.click("Back to the contest", "Delete", "Delete it").sees("Contests that you join or set up");
    }

    @Test
    void aWholeClassFitsOnTheProjector() throws Exception {
        Tab teacher = organiser("Class 9b").click("Set it up", "Add a roster");
        String names =
                IntStream.rangeClosed(1, 37).mapToObj("Pupil %02d"::formatted).collect(Collectors.joining("\n"));
        teacher.type("Class list", names)
                .click("Preview")
                .field("Save the keys as CSV")
                .check();
        assertThat(Files.readAllLines(teacher.download("Add them", CONSOLE.file("keys.csv"))))
                .hasSize(38);
        teacher.click("Projector").sees("Page 1 of 2").sees("Page 2 of 2");
        assertThat(teacher.page.locator(".places li")).hasCount(1);
        teacher.click("Back to the contest", "Remove Pupil 01", "Remove").sees("36 entrants");
        teacher.click("Turn the code off").sees("Nobody can join by a code").click("Make a new code");
        String code = teacher.page.locator(".join-code").textContent();
        teacher.click("Edit").type("Contest name", "Class 9c").click("Save");
        assertThat(teacher.find(DIALOG, "Edit the contest")).isHidden();

        teacher.click("Projector").sees("Join at").sees(code).sees("Class 9c");

        Locator places = teacher.page.locator(".places li");
        assertThat(places).hasCount(36);
        assertThat(places.last()).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        assertThat(places.last().evaluate("place => parseFloat(getComputedStyle(place).fontSize) >= 22"))
                .isEqualTo(true);
    }

    private static Tab organiser(String contest) {
        Tab tab = CONSOLE.open().click("Contests").type("Your name", "Teacher").click("Continue");
        return tab.type("Contest name", contest).unfold("Options and rules");
    }

    private static void enter(JsonNode contest, String name, String script) throws Exception {
        Client player = CONSOLE.stranger();
        player.post("/v1/contests/join", "{\"code\": %s, \"name\": \"%s\"}".formatted(contest.get("code"), name));
        player.put("/v1/contests/" + contest.get("id").asText() + "/entry", "{\"source\": \"" + script + "\"}");
    }

    private static void expectOnlyKeysOnPaper(Tab tab) {
        tab.page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(tab.page.locator(".join-code")).isHidden();
        assertThat(tab.page.locator(".slips li").last()).isVisible();
        tab.page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
    }
}
