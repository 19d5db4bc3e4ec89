package dev.botyard.http.admission;

import static dev.botyard.testing.User.ANYONE;

import dev.botyard.testing.Wire;
import dev.botyard.testing.process.Sandbox;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The answer depends on a property that {@code Main} sets, which only the packaged service runs. */
@EnabledOnOs(OS.LINUX)
class MalformedUrlIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void aPlaceholderLeftInAUrlGetsAProblemDocument() throws IOException {
        int port = sandbox.service().startReady().baseUrl().getPort();
        Wire.send(port, ANYONE, "GET", "/v1/games/{id}", "").refused(400, "bad_url");
    }
}
