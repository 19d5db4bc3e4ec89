package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EscapeIT {
    @RegisterExtension
    static final Console CONSOLE = new Console();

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
}
