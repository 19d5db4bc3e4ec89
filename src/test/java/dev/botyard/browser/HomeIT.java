package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HomeIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void aNameThatIsMarkupIsShownAsTextEverywhere() {
        Tab mallory = CONSOLE.open().type("Your name", MARKUP).click("Invite a friend");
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

        Tab school = CONSOLE.open().expectFailedRequests("401").click("Sign in").unfold("I have an API key");
        school.type("API key", "by_wrong").press("Enter").sees("That key does not work here");
        school.type("API key", " " + key + " ").press("Enter").sees("Ada L");

        home.click("Replace the key", "Replace it").sees("You have a new key");
        school.click("Play").sees("you are signed out");
        home.click("Delete my account", "Delete it").sees("Program a robot");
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
        Tab phone = CONSOLE.open(new Browser.NewContextOptions()
                .setViewportSize(360, 740)
                .setHasTouch(true)
                .setColorScheme(ColorScheme.DARK)
                .setReducedMotion(ReducedMotion.REDUCE));
        phone.type("Your name", "W".repeat(60)).button("Play a house bot").tap();
        phone.button("Add Forward 5 energy").tap();
        phone.click("Submit").sees("Turn 2 of 10");
        assertThat(phone.page.evaluate("document.getAnimations().length")).isEqualTo(0);

        for (List<String> page : List.of(
                List.of(phone.path(), "Your program"),
                List.of("/", "vs Greedy bot"),
                List.of("/workshop", "No problems found"),
                List.of("/leaderboards", "Nobody is rated"),
                List.of("/contests", "Set up a contest"),
                List.of("/replay", "Drop a replay file"),
                List.of("/account", "API key"))) {
            phone.visit(page.get(0)).sees(page.get(1));
            assertThat(phone.page.evaluate("document.documentElement.scrollWidth"))
                    .as("%s", page)
                    .isEqualTo(360);
        }
    }
}
