package dev.botyard.platform.startup;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.vertx.http.HttpServer;
import jakarta.inject.Singleton;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Runs once the service answers requests, and prints where. */
@Singleton
final class Announcer implements QuarkusApplication {
    private static final Set<String> EVERY_ADDRESS = Set.of("0.0.0.0", "::");

    private final HttpServer server;
    private final String host;
    private final boolean jsonLog;

    Announcer(
            HttpServer server,
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "quarkus.log.console.json.enabled") boolean jsonLog) {
        this.jsonLog = jsonLog;
        this.server = server;
        this.host = host;
    }

    @Override
    public int run(String... args) {
        String address = "http://" + hostInUrl() + ":" + server.getPort();
        String reach = EVERY_ADDRESS.contains(host) ? " and on this machine's other addresses" : "";
        say("Botyard is ready at " + address + reach);
        say("Try the API at " + address + "/q/swagger-ui");
        // archive-classes starts the service only to see which classes that loads.
        if (!Boolean.getBoolean("botyard.trial-start")) {
            Quarkus.waitForExit();
        }
        return 0;
    }

    /** A collector of JSON logs expects no other kind of line. */
    private void say(String line) {
        if (jsonLog) {
            Logger.getLogger(Announcer.class).info(line);
        } else {
            System.out.println(line);
        }
    }

    private String hostInUrl() {
        if (EVERY_ADDRESS.contains(host)) {
            return "localhost";
        }
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }
}
