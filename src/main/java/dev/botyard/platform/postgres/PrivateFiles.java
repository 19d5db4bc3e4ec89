package dev.botyard.platform.postgres;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;

/** Files that only their owner can read, and that a crash never leaves half made. */
final class PrivateFiles {
    private static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    interface Filler {
        void fill(Path folder) throws IOException;
    }

    private PrivateFiles() {}

    /** Makes the folder unless it exists. It gets its name only once it is complete. */
    static void createOnce(Path folder, Filler filler) throws IOException {
        if (Files.exists(folder, NOFOLLOW_LINKS)) {
            return;
        }
        Path unfinished = folder.resolveSibling(folder.getFileName() + ".unfinished");
        delete(unfinished);
        createPrivateFolders(unfinished);
        filler.fill(unfinished);
        sync(unfinished);
        Files.move(unfinished, folder, ATOMIC_MOVE);
        sync(folder.resolve(".."));
    }

    static void createPrivateFolders(Path folder) throws IOException {
        Files.createDirectories(folder, permissions("rwx------"));
    }

    static void write(Path file, InputStream content, boolean executable) throws IOException {
        var permissions = permissions(executable ? "rwx------" : "rw-------");
        try (var channel = FileChannel.open(file, Set.of(CREATE_NEW, WRITE), permissions)) {
            content.transferTo(Channels.newOutputStream(channel));
            channel.force(true);
        }
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder, NOFOLLOW_LINKS)) {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void sync(Path folder) throws IOException {
        if (POSIX) {
            try (var channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    private static FileAttribute<?>[] permissions(String mode) {
        return POSIX
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
