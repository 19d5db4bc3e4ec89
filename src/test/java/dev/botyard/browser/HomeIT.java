package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.botyard.testing.process.Client;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String OPEN_DUEL = "{\"type\": \"mining\"}";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void aNameThatIsMarkupIsShownAsTextEverywhere() throws Exception {
        Tab mallory = CONSOLE.open().signUp(MARKUP);
        mallory.openGame(OPEN_DUEL);
        assertThat(mallory.region("Robot A")).containsText(MARKUP);

        Tab guest = CONSOLE.open().signUp("Guest").visit("/");
        guest.region("Lobby").getByText(MARKUP).click();
        guest.sees(MARKUP + " is waiting for an opponent").click("Join this game", "Resign", "Resign");
        guest.sees(MARKUP + " won.");
        mallory.visit("/").sees("Ready to play, " + MARKUP).sees(MARKUP + " vs Guest");

        assertThat(guest.page.locator("img[src=x]")).hasCount(0);
        assertThat(mallory.page.locator("img[src=x]")).hasCount(0);
    }

    @Test
    void theBrowserItselfRefusesMarkupAndTheseTestsNoticeIt() {
        Tab tab = CONSOLE.open().sees("Mining Duel");

        tab.page.evaluate("markup => { setTimeout(() => document.body.innerHTML = markup) }", MARKUP);

        tab.page.waitForCondition(() -> tab.complaints.size() >= 2);
        assertThat(tab.complaints).allMatch(complaint -> complaint.contains("TrustedHTML"));
        tab.complaints.clear();
    }

    @Test
    void aKeySignsInElsewhereUntilItIsReplaced() {
        Tab home = CONSOLE.open()
                .signUp("Ada")
                .type("Your name", "Ada L")
                .click("Rename")
                .sees("Renamed");
        String key = home.field("Your API key").inputValue();

        Tab school = CONSOLE.open().expectFailedRequests("401").visit("/replay");
        school.sees("Drop a replay file").click("Sign in").unfold("I have an API key");
        school.type("API key", "by_wrong").press("Enter").sees("That key does not work here");
        school.type("API key", " " + key + " ").press("Enter").sees("Ada L").sees("Drop a replay file");

        home.click("Replace the key", "Replace it").sees("You have a new key");
        school.click("Play").sees("you are signed out");
        home.click("Delete my account", "Delete it").sees("Program a robot");
    }

    @Test
    void aPupilSignsInByCodeUntilItIsReplacedAndLeavesNothingBehind() throws Exception {
        Client teacher = CONSOLE.stranger();
        String form = "/v1/classes/"
                + teacher.post("/v1/classes", "{\"name\": \"7b\"}").path("id").asText();
        JsonNode slip = teacher.post(form + "/roster", "{\"names\": [\"Pia\"]}").at("/items/0");
        String id = slip.path("id").asText();
        Tab pia = CONSOLE.open().expectFailedRequests("401").visit("/account");
        pia.type("Class code", "AAAA").press("Enter").sees("That code has a typing mistake");
        pia.type("Class code", slip.path("code").asText().toLowerCase(Locale.ROOT))
                .press("Enter");
        pia.sees("Your teacher looks after this account").sees("No finished games yet");
        assertThat(pia.page.locator("main :is(button, input)")).hasText(new String[] {"Sign out"});

        String code = teacher.post(form + "/pupils/" + id + "/code", "{}")
                .path("code")
                .asText();
        pia.click("Leaderboards").sees("Type your class code again");
        pia.type("Class code", code).press("Enter").sees("Ratings from rated duels");

        Client token = pia.api();
        Page second = pia.page.context().newPage();
        second.navigate(CONSOLE.address() + "/#/account");
        assertThat(second.getByText("No finished games yet")).isVisible();
        second.evaluate(
                "id => localStorage['botyard.notes.' + id] = localStorage['botyard.seed'] = window.held = 1", id);
        pia.visit("/account").click("Sign out").sees("Program a robot");
        assertThat(second.getByText("Program a robot")).isVisible();
        assertThat(second.evaluate("[localStorage.length, 'held' in window]")).isEqualTo(List.of(0, false));
        assertThat(token.ask("/v1/players/me").statusCode()).isEqualTo(401);
    }

    @Test
    void signingOutAsksFirstIfWorkCannotBeSaved() {
        Tab tab = CONSOLE.open().signUp("Sam");
        tab.page.evaluate("""
                import("./console/api/session.js").then(({session}) => session.beforeSignOut(() => Promise.reject()))""");

        tab.click("Sign out").sees("the only way back to this account").click("Sign out");
        tab.sees("could not be saved").click("Sign out anyway").sees("Program a robot");
    }

    @Test
    void aFailureGetsOneSentenceAndAClosedDialogLeavesNoStalePage() {
        Tab tab = CONSOLE.open().expectFailedRequests("422").expectFailedRequests("429");
        tab.type("Your name", "  ").click("Custom duel").sees("Fill in “Your name” first.");
        tab.type("Your name", "\u3164").click("Custom duel").sees("“Your name” needs at least one letter");
        tab.type("Your name", "Una").click("Custom duel", "Close").sees("Ready to play, Una?");
        assertThat(tab.region("Your games")).isVisible();

        tab.page.route(
                "**/v1/games",
                route -> route.fulfill(new Route.FulfillOptions().setStatus(429).setBody("""
                {"status": 429, "code": "too_many_open_games", "detail": "For `programmers`."}""")));
        for (String button : List.of("Play by hand", "Invite a friend")) {
            tab.click(button);
            assertThat(tab.button(button)).not().hasAttribute("aria-busy", "true");
        }
        assertThat(tab.page.locator(".toast").allTextContents())
                .singleElement(STRING)
                .startsWith("You have too many unfinished games.");
    }

    @Test
    void aFriendJoinsByTheLinkAloneAndEachIsToldTheResultAndOfferedARematch() throws Exception {
        Tab ann = CONSOLE.open().type("Your name", "Ann").click("Invite a friend");
        ann.sees("Only the link lets someone in");
        String game = "/v1" + ann.path();
        assertThat(CONSOLE.stranger().get("/v1/games?status=waiting").findValuesAsText("id"))
                .noneMatch(game::endsWith);

        Tab ben = CONSOLE.open().visit(ann.path()).click("Join this game");
        ben.type("Your name", "Ben").click("Continue");
        ann.sees("Ben joined");
        assertThat(ann.page).hasTitle("Ben joined · Your turn · Mining Duel · Botyard");
        ann.api().post(game + "/resign", "{}");
        ann.sees("You lost. Ben won. You resigned, at 0 to 0.");
        ben.sees("You won! Ann resigned").click("Rematch").sees("Waiting for Ann to accept");

        ann.sees("Ben wants a rematch").click("Decline").sees("You declined the rematch");
        ben.sees("Ann declined the invitation");
        ann.click("Ben");
        assertThat(ann.region("Ratings and results")).containsText("Games1Won1");
    }

    @Test
    void aResultPutsTheViewersScoreFirstAndSaysThatATieLoses() throws Exception {
        Tab tab = CONSOLE.open().signUp("Tia");
        String duel = """
                {"type": "mining", "seats": [{"bot": "idle"}, {"player": "me", "program": {"source": "%s"}}],
                 "mining": {"rules": {"turnLimit": 1}, "board": ["....", "..g."],
                            "robots": [{"x": 0, "y": 0, "facing": "east"}, {"x": 3, "y": 1, "facing": "west"}]}}""";
        tab.api().post(tab.openGame(duel.formatted("mine")) + "/advance", "{}");
        tab.sees("You won! Reached the last turn, at 20 to 0.");
        tab.api().post(tab.openGame(duel.formatted("left")) + "/advance", "{}");
        tab.sees("A tie: both lose.").visit("/");

        assertThat(tab.region("Your games").locator("li"))
                .containsText(
                        new Pattern[] {Pattern.compile("A tie: both lose"), Pattern.compile("Tia vs Idle.*20–0")});
    }

    @Test
    void aSearchEndsWhenItsTabClosesOrLosesTheNetwork() throws Exception {
        Tab closed = CONSOLE.open().signUp("Cal");
        Page second = closed.page.context().newPage();
        second.navigate(CONSOLE.address() + "/#/matchmaking");
        awaitTickets("1");
        second.close(new Page.CloseOptions().setRunBeforeUnload(true));
        awaitTickets("0");

        Tab cut = closed.expectFailedRequests("net::ERR_").visit("/matchmaking");
        awaitTickets("1");
        cut.page.context().setOffline(true);
        cut.sees("Reconnecting");
        Client rival = CONSOLE.stranger();
        assertThat(rival.exchange("POST", "/v1/matchmaking?wait=1", OPEN_DUEL).statusCode())
                .isEqualTo(202);

        cut.page.context().setOffline(false);
        String game =
                rival.post("/v1/matchmaking?wait=30", OPEN_DUEL).path("id").asText();
        cut.page.waitForURL("**/games/" + game);
    }

    @Test
    void aSharedGameNamesItsPlayerAndItsFileKeepsTheScriptAndTheResultBack() throws Exception {
        Tab owner = CONSOLE.open().signUp("Olga");
        String game = owner.api().createGame("""
                {"type": "escape", "seed": "floor", "seats": [{"player": "me", "program": {"source": "move = east # secret"}}]}""");
        owner.api().post(game + "/advance", "{\"count\": 300}");
        owner.visit(game.substring("/v1".length())).sees("Played by Olga on the seed floor.");
        assertThat(owner.button("Play this seed by hand")).isVisible();
        Path file = owner.download("Save replay", CONSOLE.file("shared.json"));
        assertThat(file).content().doesNotContain("secret");
        owner.field("With my script").check();
        assertThat(owner.download("Save replay", CONSOLE.file("own.json")))
                .content()
                .contains("secret");

        Tab guest = CONSOLE.open().expectFailedRequests("422").visit("/replay");
        guest.field("Replay file").setInputFiles(Files.writeString(CONSOLE.file("list.json"), "{\"milk\": 2}"));
        guest.sees("It is not a Botyard replay");
        guest.page.clock().install(new Clock.InstallOptions().setTime(0));
        guest.page.clock().pauseAt(3_600_000);
        guest.field("Replay file").setInputFiles(file);
        guest.sees("Played by Olga on the seed floor.");
        assertThat(guest.page.getByText("Caught by a robot")).hasCount(0);
        guest.click("To the end").sees("Caught by a robot").click("Step back").sees("Caught by a robot");
    }

    @Test
    void aLiveUpdateKeepsTheFocusTheSelectionAndHalfTypedText() throws Exception {
        Client host = CONSOLE.stranger();
        String game = host.createGame(OPEN_DUEL);
        Tab tab = CONSOLE.open();
        tab.page.clock().install();
        tab.page.reload();
        Locator row = tab.region("Lobby").locator("a[href$='" + game.substring("/v1".length()) + "']");
        tab.type("Your name", "Half-ty");
        row.focus();
        row.locator(".name").evaluate("name => getSelection().selectAllChildren(name)");

        String later = host.createGame(OPEN_DUEL).substring("/v1".length());
        tab.page.waitForCondition(() -> {
            tab.page.clock().fastForward(8000);
            return tab.page.locator("a[href$='" + later + "']").isVisible();
        });

        assertThat(row).isFocused();
        assertThat(tab.page.evaluate("getSelection().toString()")).isEqualTo("Player");
        assertThat(tab.field("Your name")).hasValue("Half-ty");
    }

    @Test
    void findMyPlaceShowsARowThatTheListDoesNotReach() throws Exception {
        Tab tab = CONSOLE.open().signUp("Last");
        for (int rival = 0; rival < 28; rival++) {
            CONSOLE.stranger();
        }
        CONSOLE.database().query("""
                insert into rating (player_id, rating, deviation, volatility, wins, sort_key)
                select id, 1400 + id, 50, 0.06, 1, -id from player
                where id >= (select id from player where name = 'Last') returning 1""");

        tab.visit("/leaderboards")
                .region("Mining Duel")
                .getByText("Find my place")
                .click();

        assertThat(tab.page.locator("tr.own")).containsText("29Last you");
        assertThat(tab.page.locator("tr.own")).isInViewport();
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "1280, 720"})
    void theFloorAndItsPadAreInViewTogetherAndTheKeysOutliveTheScrubber(int width, int height) throws Exception {
        Tab ada = CONSOLE.open(Layouts.touchScreen(width, height)).signUp("Ada");
        String game = ada.openGame("""
                {"type": "escape", "seed": "s", "escape": {"player": {"x": 5, "y": 5}, "stairs": {"x": 20, "y": 20},
                                                           "heaps": [{"x": 7, "y": 3}]}}""");
        Locator pad = ada.page.locator(".pad button");
        assertThat(pad).hasCount(10);
        for (Locator part : pad.or(ada.page.locator(".floor")).all()) {
            Layouts.expectWhollyInView(part);
        }
        assertThat(ada.page.locator(".floor").boundingBox().height).isGreaterThan(200);
        Locator targets = ada.page.locator(":is(.top, .play-area) :is(a, button, select, [type=range], label):visible");
        assertThat(targets.count()).isGreaterThan(15);
        Layouts.expectFingerSized(targets);

        ada.press("ArrowRight").sees("After turn 1").scrubTo(0).press("e").sees("After turn 2");
        ada.field("Speed").focus();
        ada.press("s").sees("After turn 3").scrubTo(1);
        assertThat(ada.page.locator(".floor")).hasAccessibleName(Pattern.compile("The player is at 6, 5"));
        ada.press("ArrowUp").sees("Ran into a scrap heap. 3 points.");
        assertThat(ada.api().get(game + "/turns").findValuesAsText("move"))
                .containsSubsequence("east", "northeast", "stay", "north");
    }

    @Test
    void aLinkThatLeadsNowhereSaysSo() {
        CONSOLE.open().expectFailedRequests("404").visit("/games/lost").sees("There is no game at this link");
    }

    @Test
    void aGameWithoutAModuleIsLeftOutOrShownPlainly() throws Exception {
        Tab tab = CONSOLE.open().signUp("Ida");
        tab.page.route(
                "**/games/mining/index.js",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody("")));
        tab.page.reload();

        String game = tab.openGame("""
                {"type": "mining", "seats": [{"player": "me"}, {"bot": "idle"}]}""");
        tab.sees("The console has no board for Mining Duel").sees("Turn 1 of 10");
        tab.api().post(game + "/resign", "{\"seat\": 0}");
        tab.sees("Idle bot won.");

        tab.visit("/").sees("Write a script that survives the factory.").sees("Ida vs Idle bot");
        assertThat(tab.region("Mining Duel")).hasCount(0);
        tab.visit("/leaderboards").sees("secret seeds");
        assertThat(tab.region("Mining Duel")).hasCount(0);

        tab.api().post("/v1/contests", "{\"type\": \"mining\", \"name\": \"Plain cup\"}");
        tab.visit("/contests").region("Your contests").getByText("Plain cup").click();
        tab.click("Add the bot").sees("Score breaks ties");
    }

    @Test
    void aPhonePlaysAHouseBotInTwoTapsAndNoPageIsWiderThanItsScreen() {
        Tab phone = CONSOLE.open(
                Layouts.touchScreen(360, 740).setColorScheme(ColorScheme.DARK).setReducedMotion(ReducedMotion.REDUCE));
        phone.type("Your name", "W".repeat(60)).button("Play a house bot").tap();
        phone.button("Add Forward 5 energy").tap();
        phone.click("Submit").sees("Turn 2 of 10");
        assertThat(phone.page.evaluate("document.getAnimations().length")).isEqualTo(0);

        for (List<String> page : List.of(
                List.of(phone.path(), "Your program"),
                List.of("/", "vs Greedy bot"),
                List.of("/workshop", "No problems found"),
                List.of("/leaderboards", "Ratings from rated duels"),
                List.of("/contests", "Set up a contest"),
                List.of("/replay", "Drop a replay file"),
                List.of("/account", "API key"))) {
            phone.visit(page.get(0)).sees(page.get(1));
            assertThat(phone.page.evaluate("document.documentElement.scrollWidth"))
                    .as("%s", page)
                    .isEqualTo(360);
        }
    }

    private static void awaitTickets(String count) {
        await().atMost(Duration.ofMillis(Console.PATIENCE_MILLIS))
                .until(() -> CONSOLE.database().query("select count(*) from ticket where game is null"), count::equals);
    }
}
