package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.process.Client;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ContestIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final Locator.GetByTextOptions EXACTLY = new Locator.GetByTextOptions().setExact(true);

    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void aClassOnARosterEntersScriptsUntilTheClose() throws Exception {
        Tab teacher = organiser(MARKUP);
        teacher.field("Each script plays").selectOption("100");
        teacher.field("Let anyone read the scripts").check();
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
        teacher.click("Read the script of Zoë").sees("move = stay").press("Escape");
        Download csv = teacher.page.waitForDownload(() -> teacher.click("Download CSV"));
        assertThat(csv.suggestedFilename()).matches("[^<>]*img src=x[^<>]* standings\\.csv");
        assertThat(csv.path()).content().contains("\r\n1,Zoë,");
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

        teacher.visit("/class").click("No, sign out", "Sign out").sees("lose the slips");
        assertThat(teacher.click("Sign out anyway").field("Class code")).isVisible();
        assertThat(teacher.path()).isEqualTo("/class");
    }

    @Test
    void duelScriptsAreRatedAgainstEachOther() throws Exception {
        Tab teacher = organiser("Scripts");
        teacher.find(COMBOBOX, "Game").selectOption("mining");
        teacher.field("Entrants play").selectOption("Scripts, which play each other");
        teacher.type("Turn limit", "1").click("Set it up").sees("against each house bot");
        assertThat(teacher.api().get("/v1" + teacher.path()).findValuesAsText("playbackSeconds"))
                .containsOnly("0");
        String code = teacher.click("Add the bot").page.locator(".join-code").textContent();

        Tab ada = CONSOLE.open().visit("/contests?code=" + code);
        ada.type("Name in the standings", "Ada").click("Join", "Open the editor");
        ada.write("program = 1 / 0")
                .click("Enter this script")
                .sees("Script 1 scores")
                .sees("Some games had errors");
        ada.click("See the standings").sees("Ratings on the practice seeds");
        assertThat(ada.region("Your entry").locator("tbody tr")).hasCount(3);

        teacher.click("Close now", "Close it").sees("Ratings on the final seeds");
        assertThat(teacher.region("Standings").locator("tbody tr")).containsText(new String[] {"1House bot", "2Ada"});

        teacher.click("Remove Ada", "Remove").sees("Removed");
        ada.expectFailedRequests("404").expectFailedRequests("403");
        ada.visit("/workshop/mining?contest=" + teacher.path().substring("/contests/".length()));
        ada.sees("Workshop for").sees("The organiser removed you");
    }

    @Test
    void aClosingContestShowsWhoIsAwaitedAndWhenItIsHeldUp() throws Exception {
        Tab teacher = CONSOLE.open().signUp("Teacher");
        JsonNode contest = teacher.api().post("/v1/contests", """
                {"name": "Slow", "type": "escape", "games": 10000, "escape": {"rules": {"robotsPerLevel": 0}}}""");
        String path = "/contests/" + contest.get("id").asText();
        enter(contest, "Tortoise", SlowScript.LOOP);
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
    void anEntrantJoinsByTheCodeAndIsLedFromDuelToDuel() throws Exception {
        Tab teacher = withClock(organiser("Cup"));
        teacher.find(COMBOBOX, "Game").selectOption("mining");
        teacher.type("Turn limit", "1").click("Set it up").sees("two entrants");
        assertThat(teacher.button("Start")).isDisabled();
        teacher.click("Close now").sees("no duel played").press("Escape");
        teacher.click("Add the bot").sees("1 entrant");
        teacher.find(COMBOBOX, "House bot").selectOption("idle");
        String code = teacher.click("Add the bot").page.locator(".join-code").textContent();

        Tab ada = withClock(CONSOLE.open()).visit("/contests?code=" + code);
        ada.type("Your name", "Ada").click("Continue").sees("Your contests").click("Join");
        ada.sees("Your next duel opens by itself").sees("The contest has not started");
        assertThat(ada.region("Standings").locator("th")).hasText(new String[] {"Entrant"});
        later(teacher).sees("A round robin of 3 rounds").click("Start", "Start it");

        // Without the contest in its address, as from the list of one's games.
        ada.sees("Turn 1 of 1").visit("/");
        String contest = "/v1" + teacher.path();
        String first = ada.api().get(contest + "/duel").get("gameId").asText();
        expectToBeWarnedAndFetched(ada, teacher, first);
        ada.visit("/").sees("Your games");
        ada.visit("/games/" + first).click("Submit", "Submit nothing");
        ada.page.waitForURL(url -> url.contains("?contest=") && !url.contains(first));
        ada.sees("Turn 1 of 1").click("Submit", "Submit nothing").sees("Save replay");
        ada.click("Back to the contest").sees("You have played all your duels");
        later(teacher).sees("The contest is over").sees("a tied duel is a loss for both");
        assertThat(teacher.region("Duels").locator("li")).hasCount(3);
        teacher.region("Duels").locator("a").first().click();

        // A refresh of the standings may come just after the contest has gone.
        ada.expectFailedRequests("404");
        teacher.expectFailedRequests("404");
        teacher.click("Back to the contest", "Delete").sees("3 entrants, its rounds and its standings");
        teacher.click("Delete it").sees("Contests that you join or set up");
        later(ada).sees("The organiser deleted this contest");
    }

    @Test
    void aTeacherPutsANameAKeyAndARemovalRight() throws Exception {
        Tab teacher = withClock(CONSOLE.open().signUp("Teacher")).expectFailedRequests("422");
        JsonNode contest = create(teacher, "Duels", "mining");
        String path = "/contests/" + contest.get("id").asText();
        String code = contest.get("code").asText();
        Tab ada = withClock(CONSOLE.open()).expectFailedRequests("403").visit(path);
        ada.type("Contest code", code).type("Name in the standings", "Adda").click("Join");
        ada.sees("Your next duel opens by itself");

        teacher.visit(path).click("Rename Adda").type("Name in the standings", "Ada");
        teacher.click("Rename");
        assertThat(teacher.region("Standings")).containsText("Ada");
        ada.visit("/contests?code=" + code).click("Join").sees("You had already joined as Ada");
        expectALiveUpdateToKeepThePlace(teacher, code);

        teacher.click("Edit").type("Closes at", "2001-01-01T10:00").click("Save");
        assertThat(teacher.find(DIALOG, "Edit the contest")).containsText("“Closes at” must be in the coming year");
        teacher.type("Contest name", "Cup").click("Remove the closing time", "Save");
        assertThat(teacher.page).hasTitle("Cup · Botyard");
        assertThat(teacher.page.locator(".title-bar")).not().containsText("Closes");

        teacher.click("Remove Ada", "Remove").sees("Removed");
        later(ada).sees("The organiser removed you");
        assertThat(ada.region("Your duel")).isHidden();
        ada.visit("/contests?code=" + code).click("Join").sees("Only they can let you back in");
        teacher.click("Let back in: Ada", "New key for Ada").sees("stops working in this contest");
        teacher.click("Make it", "Show the slips");
        String key = teacher.page.locator(".slips code").textContent();
        ada.visit(path).sees("The organiser made a new key");

        Tab elsewhere = CONSOLE.open().visit(path);
        elsewhere.region("Already in it?").getByText("Sign in", EXACTLY).click();
        elsewhere.unfold("I have an API key").type("API key", key).press("Enter");
        elsewhere.sees("Your next duel opens by itself").sees("Ada you");

        create(teacher, "Älteste", "escape");
        Locator contests = teacher.click("Contests").region("Your contests").locator("li");
        teacher.field("Order of contests").selectOption("Oldest first");
        assertThat(contests).containsText(new String[] {"Cup", "Älteste"});
        teacher.type("Search contests", "alte");
        assertThat(contests).hasText(new Pattern[] {Pattern.compile("Älteste.*20\\d\\d")});
    }

    @Test
    void aWholeClassFitsOnTheProjector() throws Exception {
        Tab teacher = withClock(organiser("Class 9b")).click("Set it up", "Add a roster");
        List<String> names =
                IntStream.rangeClosed(1, 40).mapToObj("Pupil %02d"::formatted).toList();
        teacher.type("Class list", String.join("\n", names)).click("Preview");
        teacher.field("Save the keys as CSV").check();
        assertThat(Files.readAllLines(teacher.download("Add them", CONSOLE.file("keys.csv"))))
                .hasSize(41);
        teacher.click("Turn the code off").sees("Nobody can join by a code").click("Make a new code");
        String code = teacher.page.locator(".join-code").textContent();

        teacher.click("Projector").sees("Join at").sees(code).sees("Nobody has a score yet");

        assertThat(teacher.page.locator(".places .rank")).hasCount(0);
        Layouts.expectReadable(teacher.page.locator(".places .name"), 22);
        assertThat(Layouts.expectProjected(teacher, 1024, 768, names)).isOne();

        teacher.expectFailedRequests("ERR_INTERNET_DISCONNECTED").page.context().setOffline(true);
        later(teacher).sees("Reconnecting");
        IntStream.range(0, 5).forEach(retry -> later(teacher));
        assertThat(teacher.page.locator(".places li")).hasCount(40);
        assertThat(teacher.page.locator(".error")).hasCount(0);
        teacher.page.context().setOffline(false);
        assertThat(later(teacher).page.locator("#connection")).isEmpty();
    }

    @Test
    void longNamesAreWholeOnTheProjectorAndOnPaper() throws Exception {
        Tab teacher = withClock(CONSOLE.open().signUp("Teacher"));
        String title = "Year 9 Computing, Spring Term: the Great Factory Escape Cup";
        String path = "/contests/" + create(teacher, title, "escape").get("id").asText();
        List<String> names = new ArrayList<>();
        IntStream.range(0, 39).forEach(n -> names.add("Maximiliane Featherstonehaugh " + n));
        names.add("María de los Ángeles Fernández de Córdoba y Wolfeschlegelst");
        teacher.visit(path).click("Add a roster").type("Class list", String.join("\n", names));
        teacher.click("Preview", "Add them", "Show the slips");
        Locator slips = teacher.page.locator(".slips li");
        Client pupil =
                new Client(CONSOLE.address(), slips.last().locator("code").textContent());
        pupil.put("/v1" + path + "/entry", "{\"source\": \"move = teleport\"}");
        pupil.get("/v1" + path + "/entry?wait=60");
        // Forty scores without forty evaluations.
        CONSOLE.database().query("""
                update entrant other set practice_result = scored.practice_result from entrant scored
                where scored.name like 'María%' and scored.contest_id = other.contest_id returning other.id""");

        teacher.click("Projector").sees("Equal scores share a rank");
        assertThat(Layouts.expectProjected(teacher, 1280, 720, names)).isLessThanOrEqualTo(3);
        assertThat(Layouts.expectProjected(teacher, 1024, 768, names)).isLessThanOrEqualTo(4);

        teacher.click("Back to the contest").sees("40 keys");
        assertThat(Layouts.onPaper(teacher, () -> {
                    assertThat(teacher.sees(title).page.locator("tbody tr:visible"))
                            .hasCount(40);
                    assertThat(teacher.page.locator("main")).not().containsText("by_");
                    Layouts.expectReadable(teacher.page.locator("td .name, td.strong"), 14);
                }))
                .isBetween(1L, 2L);

        String replaced =
                teacher.api().get("/v1" + path + "/entrants").at("/items/1/id").asText();
        teacher.api().post("/v1" + path + "/entrants/" + replaced + "/key", "{}");
        teacher.click("Remove " + names.get(0), "Remove", "Show the slips");
        assertThat(slips).hasCount(38);
        assertThat(slips.first())
                .hasText(Pattern.compile(title + " · .*20\\d\\d" + names.get(2) + " by_\\w{64}Open http.* sign in.*"));
        assertThat(Layouts.onPaper(teacher, () -> {
                    assertThat(teacher.region("Standings")).isHidden();
                    assertThat(slips.first()).hasCSS("break-inside", "avoid");
                    assertThat(slips.nth(1).boundingBox().y)
                            .isEqualTo(slips.first().boundingBox().y);
                    Layouts.expectReadable(slips.locator("b, code, small"), 12);
                }))
                .isBetween(3L, 5L);
    }

    /** Ordinary games stand in for the contest's, since their turns can be closed without waiting. */
    private static void expectToBeWarnedAndFetched(Tab entrant, Tab teacher, String ownDuel) throws Exception {
        String inContest = teacher.path().replace("/contests/", "?contest=");
        String againstABot = """
                {"type": "mining", "seats": [{"player": "me"}, {"bot": "idle"}]}""";
        String missed = entrant.api().createGame(againstABot);
        entrant.api().post(missed + "/advance", "{}");
        entrant.visit(missed.substring("/v1".length()) + inContest).sees("Miss the next one too");

        String watched = teacher.api().createGame(againstABot);
        entrant.visit(watched.substring("/v1".length()) + inContest).page.waitForURL(url -> url.contains(ownDuel));
    }

    /** Someone joins while the teacher types a search, and again while they have a name selected and a button focused. */
    private static void expectALiveUpdateToKeepThePlace(Tab teacher, String code) throws Exception {
        Locator found = teacher.region("Entrants").locator("li");
        teacher.type("Search entrants", "ad");
        join(code, "Adam");
        later(teacher);
        assertThat(found).hasCount(2);
        assertThat(teacher.press("a", "m").field("Search entrants")).hasValue("adam");

        teacher.type("Search entrants", "").button("Remove Ada").focus();
        teacher.region("Standings")
                .getByText("Ada", EXACTLY)
                .evaluate("name => getSelection().setBaseAndExtent(name.firstChild, 0, name.firstChild, 3)");
        join(code, "Abel");
        later(teacher).sees("3 entrants. The contest has not started");
        assertThat(found).hasCount(3);
        assertThat(teacher.button("Remove Ada")).isFocused();
        assertThat(teacher.page.evaluate("String(getSelection())")).isEqualTo("Ada");
    }

    private static Tab withClock(Tab tab) {
        tab.page.clock().install();
        return tab;
    }

    /** Brings the next refresh about. */
    private static Tab later(Tab tab) {
        tab.page.clock().fastForward(6_000);
        return tab;
    }

    private static JsonNode create(Tab teacher, String name, String type) throws Exception {
        String games = type.equals("escape") ? "100" : "null";
        return teacher.api().post("/v1/contests", """
                {"name": "%s", "type": "%s", "games": %s, "closesAt": "%s"}""".formatted(
                        name, type, games, Instant.now().plusSeconds(7200)));
    }

    private static Client join(String code, String name) throws Exception {
        Client player = CONSOLE.stranger();
        player.post("/v1/contests/join", "{\"code\": \"%s\", \"name\": \"%s\"}".formatted(code, name));
        return player;
    }

    private static Tab organiser(String contest) {
        Tab tab = CONSOLE.open().click("Contests").type("Your name", "Teacher").click("Continue");
        return tab.type("Contest name", contest).unfold("Options and rules");
    }

    private static void enter(JsonNode contest, String name, String script) throws Exception {
        Client player = join(contest.get("code").asText(), name);
        player.put("/v1/contests/" + contest.get("id").asText() + "/entry", "{\"source\": \"" + script + "\"}");
    }
}
