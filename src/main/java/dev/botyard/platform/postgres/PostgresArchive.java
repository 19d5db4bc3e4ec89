package dev.botyard.platform.postgres;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.startup.StartupFailure;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL build that ships inside the application, as an archive for one platform. */
final class PostgresArchive {
    private static final int OWNER_EXECUTES = 0100;

    private PostgresArchive() {}

    /** Unpacks into a folder named after the archive's content, so an upgrade replaces the old programs. */
    static Path install(Path parent) throws IOException {
        Path home = parent.resolve(checksum());
        if (!Files.exists(home)) {
            PrivateFiles.delete(parent);
            PrivateFiles.createOnce(home, PostgresArchive::unpack);
        }
        return home;
    }

    private static String checksum() throws IOException {
        try (var archive = new CheckedInputStream(open(), new CRC32())) {
            archive.transferTo(OutputStream.nullOutputStream());
            return Long.toHexString(archive.getChecksum().getValue());
        }
    }

    private static void unpack(Path home) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(open())))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = entry.resolveIn(home);
                Files.createDirectories(requireNonNull(file.getParent()));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (entry.isFile()) {
                    PrivateFiles.write(file, tar, (entry.getMode() & OWNER_EXECUTES) != 0);
                }
            }
        }
    }

    private static InputStream open() throws IOException {
        return find().openStream();
    }

    /** Refuses to go on in a build that has none, as the container image's, whose games would vanish with it. */
    static URL find() {
        String platform = platform();
        URL archive = Thread.currentThread().getContextClassLoader().getResource("postgres-" + platform + ".txz");
        if (archive == null) {
            throw new StartupFailure(
                    "No database is configured, and this build holds no PostgreSQL for " + platform + ".",
                    "Set QUARKUS_DATASOURCE_JDBC_URL to jdbc:postgresql://HOST:PORT/DATABASE, with the login in"
                            + " QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.");
        }
        return archive;
    }

    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ", 2)[0];
        String processor = System.getProperty("os.arch");
        return system.replace("mac", "darwin") + "-"
                + processor.replace("amd64", "x86_64").replace("aarch64", "arm_64");
    }
}
