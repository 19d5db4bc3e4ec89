package dev.botyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.Media;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Measures what a phone, a projector and a printer show. */
final class Layouts {
    /** A4 between the margins, in pixels. */
    private static final int PAPER_WIDTH = 680;

    private static final Pattern SHEET = Pattern.compile("/Type /Page\\b");

    /** The texts that are smaller than so many pixels, or reach out of their box or the window. */
    private static final String UNREADABLE = """
            (texts, least) => texts.filter(text => {
              const range = document.createRange();
              range.selectNodeContents(text);
              const [ink, box] = [range, text.closest('li, td, h1, footer')].map(part => part.getBoundingClientRect());
              return parseFloat(getComputedStyle(text).fontSize) < least || !ink.width || ink.right > innerWidth
                || ink.left < box.left - 1 || ink.right > box.right + 1 || ink.top < box.top - 1 || ink.bottom > box.bottom + 1;
            }).map(text => text.textContent)""";

    private static final String SMALL_TARGETS = """
            targets => targets.map(target => [target.outerHTML, target.getBoundingClientRect()])
              .filter(([, box]) => Math.min(box.width, box.height) < 44)
              .map(([html, box]) => `${box.width} x ${box.height}: ${html}`)""";

    private Layouts() {}

    static Browser.NewContextOptions touchScreen(int width, int height) {
        return new Browser.NewContextOptions().setViewportSize(width, height).setHasTouch(true);
    }

    static Browser.NewContextOptions phone() {
        return touchScreen(360, 640).setIsMobile(true);
    }

    static void expectWhollyInView(Locator part) {
        assertThat(part).isInViewport(new IsInViewportOptions().setRatio(0.99));
    }

    /** It waits, since a target may still be growing into place. */
    static void expectFingerSized(Locator targets) {
        Locator shown = targets.filter(new Locator.FilterOptions().setVisible(true));
        assertThat(shown.count()).isPositive();
        await().pollInSameThread()
                .untilAsserted(() -> assertThat(shown.evaluateAll(SMALL_TARGETS))
                        .as("targets under 44 pixels")
                        .isEqualTo(List.of()));
    }

    /** Turns through all pages, for which the tab needs Playwright's clock. It gives their number. */
    static int expectProjected(Tab tab, int width, int height, List<String> names) {
        Page page = tab.page;
        page.setViewportSize(width, height);
        // The places are dealt again in the frame after the one that has the new size.
        page.waitForFunction("""
                async height => {
                  for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
                  return innerHeight === height;
                }""", height);
        Set<List<String>> pages = new LinkedHashSet<>();
        for (int turn = 0; turn < 20 && pages.stream().mapToInt(List::size).sum() < names.size(); turn++) {
            pages.add(page.locator(".places .name").allTextContents());
            expectReadable(page.locator(".places .name, .places b, h1 .name"), 18);
            expectReadable(page.locator(".basis"), 15);
            assertThat(page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"))
                    .isEqualTo(List.of(width, height));
            page.clock().fastForward(10_000);
        }
        assertThat(pages.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(names);
        IntSummaryStatistics sizes = pages.stream().mapToInt(List::size).summaryStatistics();
        assertThat(sizes.getMax() - sizes.getMin()).as("the pages' difference").isLessThanOrEqualTo(1);
        return pages.size();
    }

    /** Runs the checks while the page is laid out for paper, and gives the number of its sheets. */
    static long onPaper(Tab tab, Runnable checks) {
        Page page = tab.page;
        page.setViewportSize(PAPER_WIDTH, 1000);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator(".button:visible, input:visible, nav:visible, .join-code:visible"))
                .hasCount(0);
        checks.run();
        String pdf = new String(page.pdf(new Page.PdfOptions().setFormat("A4")), ISO_8859_1);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        page.setViewportSize(1280, 800);
        return SHEET.matcher(pdf).results().count();
    }

    static void expectReadable(Locator texts, int leastPixels) {
        assertThat(texts.count()).isPositive();
        assertThat(texts.evaluateAll(UNREADABLE, leastPixels))
                .as("texts that are cut or too small")
                .isEqualTo(List.of());
    }
}
