package dev.botyard.testing.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whoever runs the tests, or "nobody" when that is root. */
public final class OrdinaryUser {
    public static final boolean TESTS_RUN_AS_ROOT = "root".equals(System.getProperty("user.name"));

    private OrdinaryUser() {}

    /** What to put before a command. It replaces itself with the command, so signals arrive. */
    static List<String> prefix() {
        return TESTS_RUN_AS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of();
    }

    /** A new folder that belongs to this user. */
    public static Path folder(Path folder) throws IOException {
        Files.createDirectory(folder);
        if (TESTS_RUN_AS_ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        return folder;
    }

    static void requireJava() throws IOException {
        var command = new ArrayList<>(prefix());
        command.addAll(List.of(PackagedService.JAVA.toString(), "-version"));
        int status = new ProcessBuilder(command).start().onExit().join().exitValue();
        Needs.met(status == 0, "a JDK that an ordinary user may run");
    }
}
