package dev.botyard.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Needs;
import dev.botyard.testing.process.Nginx;
import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One service and one browser for a class of tests; use it with a static @RegisterExtension. A test fails if any of
 * its pages logs an error, which a breach of the Content-Security-Policy does too.
 */
final class Console implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    static final int PATIENCE_MILLIS = 60_000;

    /** A name that Firefox is told to find on loopback. Unlike localhost, it does not make plain HTTP count as secure. */
    private static final String SCHOOL_SERVER = "botyard.school.test";

    private final Sandbox sandbox = new Sandbox();
    private final List<Tab> tabs = new ArrayList<>();
    private final Map<String, String> settings;
    private boolean inFirefox;
    private Launch launch;
    private ServiceProcess service;
    private Browser browser;
    private URI proxy;

    Console() {
        this(Map.of());
    }

    Console(Map<String, String> settings) {
        this.settings = settings;
    }

    /** In place of Chromium on localhost. */
    static Console inFirefoxOnASchoolsNetwork() {
        Console console = new Console();
        console.inFirefox = true;
        return console;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        Path program = inFirefox ? onPath("firefox-esr", "firefox") : onPath("chromium");
        Path node = onPath("node");
        Needs.met(
                program != null && node != null,
                (inFirefox ? "Firefox" : "Chromium") + " and Node.js, for the browser tests");
        sandbox.beforeEach(context);
        launch = sandbox.service().with(settings).with("QUARKUS_HTTP_PORT", Integer.toString(Sandbox.freePort()));
        service = launch.start();
        Playwright playwright = sandbox.closeAfterwards(Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", node.toString()))));
        var options = new BrowserType.LaunchOptions().setExecutablePath(program);
        // That channel drives an ordinary Firefox, over WebDriver BiDi.
        browser = inFirefox
                ? playwright
                        .firefox()
                        .launch(options.setChannel("moz-firefox")
                                .setFirefoxUserPrefs(Map.of("network.dns.localDomains", SCHOOL_SERVER)))
                : playwright.chromium().launch(options.setArgs(List.of("--disable-gpu", "--disable-quic")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        service.awaitReady();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> complaints = new ArrayList<>();
        for (Tab tab : tabs) {
            if (context.getExecutionException().isPresent()) {
                String name = context.getRequiredTestMethod().getName() + "-" + tabs.indexOf(tab) + ".png";
                tab.page.screenshot(new Page.ScreenshotOptions()
                        .setFullPage(true)
                        .setPath(Path.of("target", "browser-failures", name)));
            }
            tab.page.context().close();
            complaints.addAll(tab.complaints);
        }
        tabs.clear();
        assertThat(complaints).as("errors in the browser").isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) throws Exception {
        sandbox.afterEach(context);
    }

    /** The start page in a browser of its own, with nobody signed in. */
    Tab open() {
        return open(new Browser.NewContextOptions().setViewportSize(1280, 800));
    }

    Tab open(Browser.NewContextOptions options) {
        Tab tab = new Tab(browser.newContext(options).newPage(), address());
        tabs.add(tab);
        return tab.visit("/");
    }

    /** The start page of another site, which uses the service. */
    Tab openSite(URI site) {
        Tab tab = new Tab(browser.newContext().newPage(), address(), site);
        tabs.add(tab);
        tab.page.navigate(site + "/");
        return tab;
    }

    /** A program to run beside the service, in the folder of {@link #file}. */
    Launch program(String... command) {
        return sandbox.launch(List.of(command));
    }

    /** From now on, browsers reach the service through the shipped nginx configuration. */
    void putBehindNginx() throws IOException {
        proxy = Nginx.start(sandbox, service.baseUrl());
    }

    /** Where browsers find the service, with no slash at the end. */
    URI address() {
        if (inFirefox) {
            return URI.create(
                    "http://" + SCHOOL_SERVER + ":" + service.baseUrl().getPort());
        }
        return proxy == null ? service.baseUrl() : proxy;
    }

    Client stranger() throws IOException, InterruptedException {
        return Client.register(service);
    }

    OwnDatabase database() {
        return new OwnDatabase(sandbox.dataFolder());
    }

    Path file(String name) {
        return sandbox.root().resolve(name);
    }

    void kill() {
        service.kill();
    }

    void startAgain() throws IOException {
        service = launch.startReady();
    }

    private static Path onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElse(null);
    }
}
