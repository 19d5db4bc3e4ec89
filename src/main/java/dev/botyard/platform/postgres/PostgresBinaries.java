package dev.botyard.platform.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.platform.startup.StartupFailure;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs PostgreSQL's programs, with their output in the data folder's log. */
final class PostgresBinaries {
    private static final String OTHER_SERVER = "set QUARKUS_DATASOURCE_JDBC_URL to a server of your own.";
    private static final int QUOTED_LINES = 5;

    private final DataFolder folder;
    private final Path bin;
    private final List<String> launcher;

    private PostgresBinaries(DataFolder folder, Path bin, List<String> launcher) {
        this.folder = folder;
        this.bin = bin;
        this.launcher = launcher;
    }

    static PostgresBinaries install(DataFolder folder) throws IOException {
        // initdb and pg_ctl hand their own path to a shell, in double quotes.
        if (folder.root().toString().matches("(?s).*[$`\"\n].*")) {
            throw new StartupFailure(
                    "PostgreSQL cannot run in " + folder.root() + ", whose name holds $, `, \" or a line break.",
                    "Set BOTYARD_DATA_DIR to another folder.");
        }
        List<String> launcher = "root".equals(System.getProperty("user.name")) ? rootLauncher(folder) : List.of();
        return new PostgresBinaries(
                folder, PostgresArchive.install(folder.programs()).resolve("bin"), launcher);
    }

    /** PostgreSQL refuses to run as root. In a user namespace it keeps root's files and loses root's name. */
    private static List<String> rootLauncher(DataFolder folder) throws IOException {
        String owner = Files.exists(folder.database())
                ? Files.getOwner(folder.database()).getName()
                : "root";
        if (!owner.equals("root")) {
            throw new StartupFailure(
                    "The database in " + folder.root() + " belongs to the user " + owner + ".",
                    "Start Botyard as that user, or set BOTYARD_DATA_DIR to another folder.");
        }
        if (!canUnshare()) {
            throw new StartupFailure(
                    "PostgreSQL does not run as root, and this system does not allow the way round that (unshare -U).",
                    "Start Botyard as an ordinary user, or " + OTHER_SERVER);
        }
        return List.of("unshare", "-U");
    }

    private static boolean canUnshare() {
        try {
            return succeeds(new ProcessBuilder("unshare", "-U", "true"));
        } catch (IOException notInstalled) {
            return false;
        }
    }

    void run(String program, Path cluster, String... arguments) throws IOException {
        var command = new ArrayList<>(launcher);
        command.add(bin.resolve(program).toString());
        command.addAll(List.of(arguments));
        var process = new ProcessBuilder(command)
                .directory(folder.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(folder.log().toFile()));
        process.environment().keySet().removeIf(name -> name.startsWith("PG"));
        process.environment().putAll(Map.of("PGDATA", cluster.toString(), "LC_ALL", "C"));
        if (!succeeds(process)) {
            throw new StartupFailure(
                    "PostgreSQL's " + program + " failed. The end of " + folder.log() + ":" + endOfLog(),
                    "Remove that cause, set BOTYARD_DATA_DIR to another folder, or " + OTHER_SERVER);
        }
    }

    private static boolean succeeds(ProcessBuilder process) throws IOException {
        return process.start().onExit().join().exitValue() == 0;
    }

    private String endOfLog() throws IOException {
        List<String> lines =
                new String(Files.readAllBytes(folder.log()), UTF_8).lines().toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - QUOTED_LINES))
                .map(line -> System.lineSeparator() + "  " + line)
                .collect(Collectors.joining());
    }
}
