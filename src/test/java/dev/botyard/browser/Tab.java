package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.botyard.testing.process.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One user's browser. It finds things by the names that a screen reader would give them. */
final class Tab {
    final Page page;
    final List<String> complaints = new ArrayList<>();
    private final List<String> expectedFailures = new ArrayList<>();
    private final URI service;

    /** Its pages may ask only the service and the {@code sites}. */
    Tab(Page page, URI service, URI... sites) {
        this.page = page;
        this.service = service;
        page.setDefaultTimeout(Console.PATIENCE_MILLIS);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error") && !isExpected(message.text())) {
                complaints.add(message.text() + " at " + message.location());
            }
        });
        page.onDialog(dialog -> {
            complaints.add("A script opened a dialog: " + dialog.message());
            dialog.dismiss();
        });
        page.onRequest(request -> {
            boolean known = Stream.concat(Stream.of(service), Stream.of(sites))
                    .anyMatch(host -> request.url().startsWith(host + "/"));
            if (!known || request.url().contains("by_")) {
                complaints.add("A request went to another host, or had a key in its URL: " + request.url());
            }
        });
    }

    /** Chromium logs each failed request as an error. This lets through those that a test brings about. */
    Tab expectFailedRequests(String cause) {
        expectedFailures.add(cause);
        return this;
    }

    Tab visit(String path) {
        page.navigate(service + "/#" + path);
        return this;
    }

    Tab signUp(String name) {
        visit("/account").sees("There is no password").type("Your name", name).click("Continue");
        return sees("Ratings and results");
    }

    /** Signs a pupil in, and waits until the page that they were on is back. */
    Tab signInWithCode(String code) {
        page.locator("a.account").click();
        type("Class code", code).press("Enter");
        page.waitForURL(url -> !url.contains("#/sign-in"));
        return this;
    }

    /** The signed-in player, for setting a scene or reading what the server has. */
    Client api() {
        return new Client(service, (String) page.evaluate("JSON.parse(localStorage['botyard.player']).apiKey"));
    }

    /** Creates a game through the API and opens its page. It gives the game's path in the API. */
    String openGame(String request) throws IOException, InterruptedException {
        String game = api().createGame(request);
        visit(game.substring("/v1".length()));
        return game;
    }

    /** The page's path, after the `#`. */
    String path() {
        return URI.create(page.url()).getFragment();
    }

    Locator find(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** An open dialog comes last in the page, so its controls win. */
    Locator button(String name) {
        return find(AriaRole.BUTTON, name).or(find(AriaRole.LINK, name)).last();
    }

    Locator region(String name) {
        return find(AriaRole.REGION, name);
    }

    Locator field(String label) {
        return page.getByLabel(label).last();
    }

    Tab click(String... buttons) {
        for (String name : buttons) {
            button(name).click();
        }
        return this;
    }

    Tab type(String label, String text) {
        field(label).fill(text);
        return this;
    }

    Tab press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
        return this;
    }

    Tab sees(String text) {
        assertThat(page.getByText(text)
                        .filter(new Locator.FilterOptions().setVisible(true))
                        .first())
                .isVisible();
        return this;
    }

    Tab unfold(String summary) {
        page.locator("summary", new Page.LocatorOptions().setHasText(summary))
                .last()
                .click();
        return this;
    }

    /** Replaces the script in the editor. */
    Tab write(String script) {
        find(AriaRole.TEXTBOX, "Script").click();
        press("ControlOrMeta+a");
        page.keyboard().insertText(script);
        return this;
    }

    Tab scrubTo(int frame) {
        field("Position in the game").fill(Integer.toString(frame));
        return this;
    }

    Path download(String button, Path file) {
        page.waitForDownload(() -> click(button)).saveAs(file);
        return file;
    }

    private boolean isExpected(String error) {
        return error.startsWith("Failed to load resource")
                && expectedFailures.stream().anyMatch(error::contains);
    }
}
