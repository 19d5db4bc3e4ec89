package dev.botyard.platform.startup;

import dev.botyard.platform.metrics.MeterRegistryProducer;
import io.quarkus.runtime.ApplicationLifecycleManager;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.logging.Level;
import java.util.logging.LogManager;
import org.jspecify.annotations.Nullable;

@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... args) {
        // Otherwise a start that fails before logging is configured prints all that was held back.
        LogManager.getLogManager().getLogger("").setLevel(Level.WARNING);
        // Quarkus would refuse a malformed URL with no body. RequestGate makes the same check, and says why.
        System.setProperty("vertx.disableURIValidation", "true");
        // The transaction manager's usual way to get a number for this process is to hold a listening port.
        System.setProperty(
                "CoreEnvironmentBean.processImplementationClassName",
                "com.arjuna.ats.internal.arjuna.utils.UuidProcessId");
        if ("".equals(System.getenv("QUARKUS_DATASOURCE_JDBC_URL"))) {
            // Most likely a deployment's slip. Quarkus would take it to mean no database at all.
            exit(
                    1,
                    new StartupFailure(
                            "QUARKUS_DATASOURCE_JDBC_URL is set, but empty.",
                            "Write it as jdbc:postgresql://HOST:PORT/DATABASE, or unset it for a PostgreSQL of Botyard's own."));
        } else {
            MeterRegistryProducer.warmUp();
            Quarkus.run(Announcer.class, Main::exit, args);
        }
    }

    private static void exit(Integer status, @Nullable Throwable failure) {
        if (failure != null) {
            System.err.println("Botyard cannot start. " + Diagnosis.of(failure));
        }
        ApplicationLifecycleManager.getDefaultExitCodeHandler().accept(status, failure);
    }
}
