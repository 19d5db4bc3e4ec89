package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The data folder that a first start leaves. Copying it is much quicker than unpacking PostgreSQL and running initdb. */
final class UsedDataFolder {
    private static final Path ORIGINAL = make();

    private UsedDataFolder() {}

    static void copyTo(Path folder) {
        try {
            Process copy = new ProcessBuilder("cp", "-a", ORIGINAL.toString(), folder.toString()).start();
            assertThat(copy.onExit().join().exitValue()).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path make() {
        var sandbox = new Sandbox();
        try {
            sandbox.beforeEach(null);
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(
                            () -> FileUtils.deleteQuietly(sandbox.root().toFile())));
            sandbox.newInstallation().startReady().terminate();
            return sandbox.dataFolder();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
