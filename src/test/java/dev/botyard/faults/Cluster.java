package dev.botyard.faults;

import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Two instances on one PostgreSQL, with a cutting proxy on every link. An instance keeps its address over restarts. */
final class Cluster {
    static final int INSTANCES = 2;
    static final String OPERATOR_KEY = "the-fault-tests-operator-key";

    /** Long enough for an instance to notice, and for a timed turn to fall due. */
    private static final long OUTAGE_MILLIS = 3000;

    final DebianPostgres database;

    private final Proxy databaseLink;
    private final Launch launch;
    private final List<URI> addresses = new ArrayList<>();
    private final List<ServiceProcess> everStarted = new ArrayList<>();
    private final ServiceProcess[] running = new ServiceProcess[INSTANCES];
    private final AtomicIntegerArray ports = new AtomicIntegerArray(INSTANCES);

    Cluster(Sandbox sandbox, Cutter cutter) throws IOException, SQLException {
        database = DebianPostgres.start(sandbox);
        launch = sandbox.service()
                .with(database.environment())
                .with("BOTYARD_RATE_LIMIT_ENABLED", "false")
                .with("BOTYARD_OPERATOR_KEY", OPERATOR_KEY)
                .with("BOTYARD_STREAMS_PATIENCE", "3s");
        databaseLink = sandbox.closeAfterwards(new Proxy(database::port, cutter::aroundCommits));
        launch.with("QUARKUS_DATASOURCE_JDBC_URL", databaseLink.jdbcUrl());
        for (int number = 0; number < INSTANCES; number++) {
            int instance = number;
            Proxy front = sandbox.closeAfterwards(new Proxy(() -> ports.get(instance), cutter::beforeAnswers));
            addresses.add(URI.create("http://127.0.0.1:" + front.port()));
            start(instance);
        }
        // Both at once, so that they also race to make the tables.
        for (int instance = 0; instance < INSTANCES; instance++) {
            awaitReady(instance);
        }
        cutter.begin();
    }

    List<URI> addresses() {
        return addresses;
    }

    ServiceProcess instance(int number) {
        return running[number];
    }

    /** Causes a fault, and returns when what it broke is back. */
    void suffer(Fault fault, int instance) throws Exception {
        switch (fault) {
            case KILL_INSTANCE -> restart(instance, ServiceProcess::kill);
            case SIGTERM_INSTANCE -> restart(instance, ServiceProcess::terminate);
            case CRASH_DATABASE -> {
                database.crash();
                Thread.sleep(OUTAGE_MILLIS);
                database.resume();
            }
            case SILENCE_DATABASE -> {
                try (AutoCloseable silence = databaseLink.silence()) {
                    Thread.sleep(OUTAGE_MILLIS);
                }
            }
            default -> throw new IllegalArgumentException(fault + " is the proxies' to cause");
        }
    }

    /** What all instances have printed, the dead ones included. */
    String output() {
        return everStarted.stream().map(ServiceProcess::output).collect(Collectors.joining());
    }

    private void restart(int instance, Consumer<ServiceProcess> stop) throws IOException {
        stop.accept(running[instance]);
        // Its port may soon be another program's.
        ports.set(instance, 0);
        start(instance);
        awaitReady(instance);
    }

    private void start(int instance) throws IOException {
        running[instance] = launch.start();
        everStarted.add(running[instance]);
    }

    private void awaitReady(int instance) {
        ports.set(instance, running[instance].awaitReady().baseUrl().getPort());
    }
}
