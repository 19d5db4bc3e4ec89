package dev.botyard.platform.startup;

import io.quarkus.runtime.ApplicationLifecycleManager;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import org.jspecify.annotations.Nullable;

@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... args) {
        Quarkus.run(Announcer.class, Main::exit, args);
    }

    private static void exit(Integer status, @Nullable Throwable failure) {
        if (failure != null) {
            System.err.println("Botyard cannot start. " + Diagnosis.of(failure));
        }
        ApplicationLifecycleManager.getDefaultExitCodeHandler().accept(status, failure);
    }
}
