package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.process.Client;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The main paths in a second browser, and on an origin that it does not count as secure. */
class FirefoxIT {
    private static final String FORWARD = "Add Forward 5 energy";

    @RegisterExtension
    static final Console CONSOLE = Console.inFirefoxOnASchoolsNetwork();

    @Test
    void friendsPlayADuelFromALinkThatWasCopiedWithNoClipboard() {
        Tab ada = CONSOLE.open();
        assertThat(ada.page.evaluate("[typeof navigator.clipboard, typeof crypto.randomUUID]"))
                .isEqualTo(List.of("undefined", "undefined"));
        ada.type("Your name", "Ada").click("Invite a friend", "Copy invitation");
        String game = ada.path();

        Tab bob = CONSOLE.open().visit("/account").unfold("I have an API key");
        bob.field("API key").press("ControlOrMeta+v");
        assertThat(bob.field("API key")).hasValue(CONSOLE.address() + "/#" + game);
        bob.visit(game).click("Join this game").type("Your name", "Bob").click("Continue");

        ada.button(FORWARD).dragTo(ada.page.locator(".program"));
        ada.sees("Cost 1 of 6").click("Submit").sees("Waiting for");
        bob.sees("Cost 0 of 6").press("1", "3", "Control+Enter").sees("Turn 2 of 10");
        bob.click("Resign", "Resign").sees("Ada won.");
        ada.sees("You won!");
    }

    @Test
    void aPlayerFleesByHand() {
        Tab ada = CONSOLE.open().type("Your name", "Ada").click("Play by hand");

        assertThat(ada.page.locator(".pad button")).hasCount(10);
        ada.press("s").sees("After turn 1");
    }

    @Test
    void aPupilSignsInWritesAScriptAndEntersItInTheClasssContest() throws Exception {
        Client teacher = CONSOLE.stranger();
        String id = teacher.post("/v1/classes", "{\"name\": \"7b\"}").path("id").asText();
        String code = teacher.post("/v1/classes/" + id + "/roster", "{\"names\": [\"Pia\"]}")
                .at("/items/0/code")
                .asText();
        String contest = "/contests/"
                + teacher.post("/v1/contests", """
                        {"name": "Week 1", "type": "escape", "games": 100, "classId": "%s"}""".formatted(id)).path("id").asText();

        Tab pia = CONSOLE.open().signInWithCode(code).visit("/workshop").sees("No problems found");
        pia.write("move = North").sees("Did you mean north?");
        pia.write("n = n + 1 move = north").click("Step").sees("After turn 1");
        assertThat(pia.region("Variables")).containsText("n1");
        pia.field("How many games").selectOption("100");
        pia.click("Evaluate").sees("How the 100 games ended");

        Tab atHome = CONSOLE.open().signInWithCode(code).visit("/workshop");
        assertThat(atHome.find(TEXTBOX, "Script")).hasText("n = n + 1 move = north");
        atHome.visit(contest).sees("You have no script here.");
        atHome.click("Open the editor").write("move = south");
        atHome.click("Enter this script").sees("Script 1 scores");
        teacher.post("/v1" + contest + "/close", "{}");
        pia.visit(contest).sees("The contest is over");
    }
}
