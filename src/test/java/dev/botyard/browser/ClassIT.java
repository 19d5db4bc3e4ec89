package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.botyard.testing.process.CodeBlocks;
import dev.botyard.testing.process.ShellPage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Follows docs/classes.md. */
@EnabledOnOs(OS.LINUX)
class ClassIT {
    private static final String PAGE = "docs/classes.md";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void aTermGoesFromTheSchoolsExportToTheSecondContestsResults() throws Exception {
        String export = CodeBlocks.of(PAGE, "csv", 0).get(0).stripIndent();
        Tab teacher =
                CONSOLE.open().click("Classes").type("Your name", "Teacher").click("Continue");
        teacher.type("Class name", "9b").click("Make the class");
        String classPage =
                addList(teacher, export).sees("Ada Lovlace").click("Add them").path();
        String lost = codeOf(teacher, "Ada Lovlace");
        teacher.click("Done", "Put them away");

        setUp(teacher, "Week 1");
        Tab ada = CONSOLE.open().expectFailedRequests("401");
        signIn(ada, lost.toLowerCase(Locale.ROOT).replace("-", " "));
        enter(ada, "Week 1");
        ada.visit("/class").sees("Ada Lovlace is signed in");
        close(teacher);

        teacher.visit(classPage).sees("1 of 3 have used their code");
        teacher.click("Rename Ada Lovlace (1041)")
                .type("Pupil’s name", "Ada Lovelace")
                .click("Save");
        teacher.click("New code for Ada Lovelace (1041)").sees("stops working").click("Make it");
        String code = codeOf(teacher, "Ada Lovelace");
        addList(
                teacher,
                export.replace("1042;Turing;Alan", "1044;<b>Noether;Emmy").replace("Hopper", "Murray"));
        teacher.sees("Missing from this list: Alan Turing")
                .sees("Grace Hopper becomes Grace Murray")
                .click("Line 4 is a pupil", "Add them");
        teacher.sees("2 codes").click("Done", "Put them away", "Remove Alan Turing (1042)", "Remove");
        teacher.sees("3 pupils");

        ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        ada.sees("You are signed out");
        ada.type("Class code", lost).press("Enter").sees("does not work any more");
        setUp(teacher, "Week 2");
        enter(signIn(CONSOLE.open(), code), "Week 2");
        close(teacher);

        Locator rows = teacher.visit(classPage).region("Results").locator("tr");
        assertThat(rows).hasText(new String[] {
            "PupilWeek 1Week 2", "Ada Lovelace0.0 #10.0 #1", "Emmy <b>Noether–", "Grace Murray––"
        });
        assertThat(teacher.download("Download CSV", CONSOLE.file("results.csv")))
                .content()
                .contains("\r\nAda Lovelace,1041,0,1,0,1\r\n");
        teacher.field("Order of contests").selectOption("Oldest first");
        assertThat(teacher.region("Contests").locator("li")).containsText(new String[] {"Week 1", "Week 2"});
        teacher.type("Search contests", "cup").sees("No contests match");
        teacher.click("Rename").type("Class name", "10b").click("Save");
        assertThat(teacher.page).hasTitle("10b · Botyard");

        teacher.click("Add a pupil").type("Pupil’s name", "Kim").click("Add").sees("1 code,");
        expectNewCodesToOutliveTheirDialog(teacher);
        teacher.click("Delete the class")
                .sees("its 2 contests")
                .click("Delete it")
                .sees("You have no class yet");
    }

    @Test
    void theSameWorksOverTheApi() throws Exception {
        ShellPage page = ShellPage.of(PAGE, String.valueOf(CONSOLE.address().getPort()), CONSOLE.file(""));
        page.type(0);

        JsonNode table = page.type(1).get(2);

        assertThat(table.at("/items/0/name").asText()).isEqualTo("Ada Lovelace");
        assertThat(table.at("/items/0/results/0/rank").asInt()).isEqualTo(1);
    }

    private static void expectNewCodesToOutliveTheirDialog(Tab teacher) {
        List<Route> held = new ArrayList<>();
        teacher.page.route("**/codes", held::add);
        teacher.click("New codes", "Make them").page.waitForCondition(() -> !held.isEmpty());
        assertThat(teacher.press("Escape").page.locator("dialog")).hasCount(0);
        held.get(0).resume();
        signIn(CONSOLE.open(), codeOf(teacher.sees("3 codes"), "Kim")).sees("Your contests");
    }

    private static Tab addList(Tab teacher, String export) throws IOException {
        teacher.click("Add a list")
                .field("Or a CSV file")
                .setInputFiles(Files.writeString(CONSOLE.file("9b.csv"), export));
        teacher.click("Preview").field("Pupil's id").selectOption("1");
        return teacher;
    }

    private static String codeOf(Tab teacher, String pupil) {
        return teacher.click("Show the slips")
                .region("Codes to hand out")
                .locator("li", new Locator.LocatorOptions().setHasText(pupil))
                .locator("code")
                .textContent();
    }

    private static void setUp(Tab teacher, String contest) {
        teacher.click("New contest").type("Contest name", contest).unfold("Options and rules");
        teacher.field("Each script plays").selectOption("100");
        teacher.click("Set it up").sees("3 entrants");
    }

    private static Tab signIn(Tab pupil, String code) {
        return pupil.visit("/class").type("Class code", code).press("Enter");
    }

    private static void enter(Tab pupil, String contest) {
        pupil.region("Your contests").getByText(contest).click();
        pupil.click("Open the editor")
                .write("move = 1 / 0")
                .click("Enter this script")
                .sees("Script 1 scores");
    }

    private static void close(Tab teacher) {
        teacher.click("Close now", "Close it").sees("The contest is over");
    }
}
