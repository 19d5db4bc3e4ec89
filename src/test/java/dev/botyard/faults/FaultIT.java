package dev.botyard.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.engine.Ending;
import dev.botyard.testing.process.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The fault test of docs/reliability.md. The seed fixes the games and the order of faults, but not their timing. */
@EnabledOnOs(LINUX)
class FaultIT {
    private static final int GAMES = Integer.getInteger("faults.games", 160);
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int GAMES_PER_FAULT = 42;

    /** Few enough that every pair is still playing when the fault comes. */
    private static final int GAMES_BEFORE_THE_FAULT = 12;

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private final Tally tally = new Tally();

    @Test
    void whatClientsWereToldIsStoredAndTheCheckerWouldSeeIfItWereNot() throws Exception {
        // Before the instances, so that it is closed after them.
        Receiver receiver = sandbox.closeAfterwards(new Receiver(tally));
        Cutter cutter = new Cutter(SEED, tally);
        Cluster cluster = new Cluster(sandbox, cutter);
        sandbox.closeAfterwards(() -> Files.writeString(Path.of("target", "faults.log"), cluster.output()));
        Site site = sandbox.closeAfterwards(new Site(cluster.addresses(), receiver, tally));

        List<Told> games = playThroughFaults(cluster, site);

        try (Connection database = cluster.database.connect()) {
            // By the table, since a request could run an overdue turn.
            allowTimeUntil(() -> !hasUnfinishedGames(database));
            List<Finding> findings = Checker.check(games, database);
            System.out.printf("Fault test with seed %d:%n%s%8d findings%n", SEED, tally, findings.size());
            assertThat(findings.stream().limit(10)).isEmpty();
            assertThat(Plant.ALL)
                    .allSatisfy(plant -> assertThat(plant.findingsIn(games, database))
                            .extracting(Finding::kind)
                            .contains(plant.kind()));
        }
        assertThat(Plant.ALL).extracting(Plant::kind).contains(Finding.Kind.values());
        assertThat(Fault.values()).allMatch(fault -> tally.of(fault) > 0, "happened");
        List<JsonNode> feed = site.readToTheEnd();

        // Here, where two instances are already running.
        cutter.end();
        assertTimeoutPreemptively(Duration.ofMinutes(5), () -> {
            StreamScenes.aStalledReaderIsCutOff(cluster.instance(1));
            StreamScenes.aStreamResumesElsewhereAfterAKill(cluster.instance(0), cluster.instance(1));
        });
        // Last, since a webhook whose claim was lost is sent only when that claim has run out.
        assertTheAppHeardAll(cluster, feed, receiver);
        assertThat(cluster.output()).doesNotContain("ERROR", Crowd.SEED_PREFIX, "luck = rand");
    }

    private static void assertTheAppHeardAll(Cluster cluster, List<JsonNode> feed, Receiver receiver) throws Exception {
        allowTimeUntil(() -> Set.copyOf(receiver.accepted()).containsAll(feed));
        try (Connection database = cluster.database.connect()) {
            Map<String, Ending> endings = Stored.endingsForApps(database);
            List<JsonNode> webhooks = receiver.accepted();
            List<FeedChecker.Flaw> flaws = FeedChecker.check(endings, feed, webhooks);
            System.out.printf(
                    "The app: %d games, %d events, %d webhooks, %d flaws%n",
                    endings.size(), feed.size(), webhooks.size(), flaws.size());
            assertThat(endings).isNotEmpty();
            assertThat(flaws.stream().limit(10)).isEmpty();
        }
    }

    /** Faults follow the count of games and not the time, so that a slow machine runs the same test as a fast one. */
    private List<Told> playThroughFaults(Cluster cluster, Site site) throws Exception {
        Crowd crowd = sandbox.closeAfterwards(new Crowd(cluster.addresses(), site, SEED, tally));
        Random chance = new Random(SEED);
        List<Fault> round = new ArrayList<>(
                List.of(Fault.KILL_INSTANCE, Fault.SIGTERM_INSTANCE, Fault.CRASH_DATABASE, Fault.SILENCE_DATABASE));
        int games = 0;
        while (games < GAMES) {
            Collections.shuffle(round, chance);
            for (Fault fault : round) {
                crowd.allow(GAMES_PER_FAULT);
                crowd.awaitGames(games + GAMES_BEFORE_THE_FAULT);
                games += GAMES_PER_FAULT;
                cluster.suffer(fault, chance.nextInt(Cluster.INSTANCES));
                tally.add(fault);
            }
        }
        crowd.awaitGames(games);
        return crowd.played();
    }

    /** What is still missing after a minute is a checker's to name. */
    private static void allowTimeUntil(Callable<Boolean> done) throws Exception {
        Instant giveUp = Instant.now().plus(Duration.ofMinutes(1));
        while (Instant.now().isBefore(giveUp) && !done.call()) {
            Thread.sleep(200);
        }
    }

    private static boolean hasUnfinishedGames(Connection database) throws SQLException {
        try (ResultSet row = database.createStatement().executeQuery("select from game where status <> 'FINISHED'")) {
            return row.next();
        }
    }
}
