package dev.botyard.platform.postgres;

import dev.botyard.platform.startup.StartupFailure;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * What a killed Botyard leaves running: its server, or an initdb. Whoever holds the data folder may end every process
 * that runs a program from it. A pid file is no guide, since its number may by now be another program's.
 */
final class OrphanedProcesses {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration PAUSE = Duration.ofMillis(50);

    private OrphanedProcesses() {}

    /** The server replays its write-ahead log at the next start, so no commit is lost. */
    static void kill(DataFolder folder) {
        Instant giveUp = Instant.now().plus(PATIENCE);
        for (var orphans = runningFrom(folder.programs());
                !orphans.isEmpty();
                orphans = runningFrom(folder.programs())) {
            if (Instant.now().isAfter(giveUp)) {
                throw new StartupFailure(
                        "The PostgreSQL of an earlier start still runs in " + folder.root() + ".",
                        "End process " + orphans.get(0).pid() + " and start again.");
            }
            orphans.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    static List<ProcessHandle> runningFrom(Path programs) {
        String prefix = programs + programs.getFileSystem().getSeparator();
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().command().orElse("").startsWith(prefix))
                .toList();
    }
}
