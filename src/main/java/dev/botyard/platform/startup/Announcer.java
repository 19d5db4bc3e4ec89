package dev.botyard.platform.startup;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.vertx.http.HttpServer;
import jakarta.inject.Singleton;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Runs once the service answers requests, and prints where. */
@Singleton
final class Announcer implements QuarkusApplication {
    private static final Set<String> EVERY_ADDRESS = Set.of("0.0.0.0", "::");

    private final HttpServer server;
    private final String host;

    Announcer(HttpServer server, @ConfigProperty(name = "quarkus.http.host") String host) {
        this.server = server;
        this.host = host;
    }

    @Override
    public int run(String... args) {
        String address = "http://" + hostInUrl() + ":" + server.getPort();
        String reach = EVERY_ADDRESS.contains(host) ? " and on this machine's other addresses" : "";
        System.out.printf("Botyard is ready at %s%s%nTry the API at %s/q/swagger-ui%n", address, reach, address);
        Quarkus.waitForExit();
        return 0;
    }

    private String hostInUrl() {
        if (EVERY_ADDRESS.contains(host)) {
            return "localhost";
        }
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }
}
