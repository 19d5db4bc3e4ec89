package dev.botyard.http;

import dev.botyard.process.OwnDatabase;
import dev.botyard.process.Sandbox;
import dev.botyard.process.ServiceProcess;
import io.restassured.RestAssured;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** REST tests against a packaged service with settings of its own, which the tests of one class share. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OwnServiceTest extends ApiTest {
    private final Sandbox sandbox = new Sandbox();

    ServiceProcess service;
    OwnDatabase postgres;

    abstract Map<String, String> settings();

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

    void start(Map<String, String> settings) throws IOException {
        service = sandbox.service().with(settings).startReady();
        RestAssured.port = service.baseUrl().getPort();
    }
}
