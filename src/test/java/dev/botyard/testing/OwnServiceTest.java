package dev.botyard.testing;

import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import io.restassured.RestAssured;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** REST tests against a packaged service with settings of its own, which the tests of one class share. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class OwnServiceTest extends ApiTest {
    private final Sandbox sandbox = new Sandbox();

    protected ServiceProcess service;
    protected OwnDatabase postgres;

    protected abstract Map<String, String> settings();

    @BeforeAll
    void startService() throws IOException {
        sandbox.beforeEach(null);
        postgres = new OwnDatabase(sandbox.dataFolder());
        start(settings());
    }

    @AfterAll
    void stopService() throws Exception {
        RestAssured.reset();
        sandbox.afterEach(null);
    }

    protected void start(Map<String, String> settings) throws IOException {
        service = sandbox.service().with(settings).startReady();
        RestAssured.port = service.baseUrl().getPort();
    }
}
