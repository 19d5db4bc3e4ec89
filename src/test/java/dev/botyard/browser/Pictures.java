package dev.botyard.browser;

import static com.microsoft.playwright.options.AriaRole.TEXTBOX;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Takes the README's pictures. It runs only when named; docs/console-code.md has the command. */
class Pictures {
    @RegisterExtension
    static final Console CONSOLE = new Console();

    @Test
    void mining() throws Exception {
        Tab ada = CONSOLE.open().signUp("Ada");
        String game = ada.api().createGame("""
                {"type": "mining", "seed": "readme", "seats": [{"player": "me"}, {"bot": "greedy"}]}""");
        ada.api().put(game + "/turns/1/programs/0", "{\"source\": \"loop 2 { forward }\"}");
        ada.api().put(game + "/turns/2/drafts/0", "{\"source\": \"loop 2 { mine; forward }; forward; right; mine\"}");

        save(ada.visit(game.substring("/v1".length())).sees("energy left"), "mining");
    }

    @Test
    void escape() {
        Tab ada = CONSOLE.open().signUp("Ada").click("Switch between light and dark", "Workshop");
        ada.find(TEXTBOX, "Seed").fill("readme/2805");

        save(ada.press("Enter").sees("Save and share").scrubTo(146).sees("No problems found"), "escape");
    }

    private static void save(Tab tab, String game) {
        tab.page.mouse().move(0, 0);
        tab.page.evaluate("document.activeElement.blur()");
        tab.page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("docs", "images", game + ".png")));
    }
}
