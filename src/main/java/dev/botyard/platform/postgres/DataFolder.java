package dev.botyard.platform.postgres;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.botyard.platform.startup.StartupFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The data folder, held by this process alone. The system frees the lock however the process ends. */
final class DataFolder implements AutoCloseable {
    private static final String LOCK = "botyard.lock";

    private final Path root;
    private final FileChannel lock;
    private final boolean throwaway;

    private DataFolder(Path root, boolean throwaway) throws IOException {
        this.root = root.toRealPath();
        this.throwaway = throwaway;
        lock = FileChannel.open(root.resolve(LOCK), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new StartupFailure(
                    "Another Botyard is using the data folder " + this.root + ".",
                    "Use or stop that one, or set BOTYARD_DATA_DIR and QUARKUS_HTTP_PORT to run a second.");
        }
    }

    static DataFolder claim(Path root) {
        try {
            if (!Files.isDirectory(root)) {
                PrivateFiles.createPrivateFolders(root);
            }
            return new DataFolder(root, false);
        } catch (IOException e) {
            throw unusable(root, e);
        }
    }

    /** A new folder that is deleted on closing. */
    static DataFolder throwaway() {
        try {
            return new DataFolder(Files.createTempDirectory("botyard-"), true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static StartupFailure unusable(Path root, IOException e) {
        return new StartupFailure(
                "The data folder " + root + " cannot be written: " + reason(e) + ".",
                "Make it writable for this user, or set BOTYARD_DATA_DIR to another folder.");
    }

    private static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException file) {
            return file.getFile() + " is not a folder";
        }
        return e instanceof FileSystemException file && file.getReason() != null ? file.getReason() : e.toString();
    }

    Path root() {
        return root;
    }

    /** Everything worth a backup: the cluster and its password. */
    Path database() {
        return root.resolve("postgres");
    }

    Path programs() {
        return root.resolve("postgres-programs");
    }

    Path log() {
        return root.resolve("postgres.log");
    }

    @Override
    public void close() throws IOException {
        lock.close();
        if (throwaway) {
            PrivateFiles.delete(root);
        }
    }
}
