package dev.botyard.platform.waiting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import io.agroal.api.AgroalDataSource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A second {@link NotificationConnection} stands for another instance. */
@QuarkusTest
class ChangeNotifierTest {
    private static final Duration LONG = Duration.ofSeconds(40);

    private final Topic topic = Topic.job(UUID.randomUUID());
    private final Set<Topic> heard = ConcurrentHashMap.newKeySet();

    @Inject
    ChangeNotifier notifier;

    @Inject
    Waiting waiting;

    @Inject
    Transactions transactions;

    @Inject
    AgroalDataSource pool;

    @BeforeEach
    void listen() {
        await().atMost(LONG).until(notifier::areHeard);
        notifier.onHint(hinted -> {
            if (hinted.equals(topic)) {
                heard.add(hinted);
            }
        });
    }

    @Test
    void moreHintsThanOneNotificationHoldsReachAnotherInstance() throws SQLException {
        List<Topic> topics =
                Stream.generate(() -> Topic.job(UUID.randomUUID())).limit(1000).toList();
        Set<Topic> arrived = new HashSet<>();
        try (NotificationConnection other = NotificationConnection.open(pool)) {
            topics.forEach(notifier::send);

            await().atMost(LONG).untilAsserted(() -> {
                arrived.addAll(other.receive(100));
                assertThat(arrived).containsAll(topics);
            });
        }
    }

    @Test
    void aHintWaitsForItsTransactionAndFallsWithIt() {
        assertThatThrownBy(() -> transactions.run(() -> {
                    notifier.send(topic);
                    throw Refusal.busy("Rolled back.");
                }))
                .hasMessage("Rolled back.");
        transactions.run(() -> {
            notifier.send(topic);
            assertThat(heard).isEmpty();
        });

        assertThat(heard).containsExactly(topic);
    }

    @Test
    void aLostConnectionHeals() throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            assertThat(statement.executeQuery("""
                    select pg_terminate_backend(pid, 30000) from pg_stat_activity
                    where application_name = 'botyard-hints'""").next()).isTrue();
        }
        try (NotificationConnection other = NotificationConnection.open(pool)) {
            await().atMost(LONG).untilAsserted(() -> {
                other.send(List.of(topic));
                assertThat(heard).containsExactly(topic);
            });
        }
    }

    @Test
    void withNoHintTheSweepFindsTheChangeEvenAfterAnOutage() {
        AtomicInteger looks = new AtomicInteger();

        var answer = waiting.until(topic, LONG, () -> switch (looks.incrementAndGet()) {
            case 1 -> Optional.<String>empty();
            case 2 -> throw Refusal.busy("Away.");
            default -> Optional.of("found");
        });

        assertThat(answer.join()).contains("found");
    }
}
