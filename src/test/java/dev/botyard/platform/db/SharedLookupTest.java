package dev.botyard.platform.db;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SharedLookupTest {
    private final List<Set<String>> queries = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> gate = new CompletableFuture<>();

    @Test
    void thoseWhoWaitForAConnectionShareOneQuery() throws Exception {
        var lookup = new SharedLookup<>(this::afterGate, this::upperCase);
        var answers = List.of(waiting(lookup, "a"), waiting(lookup, "b"), waiting(lookup, "unknown"));

        gate.complete(null);

        assertThat(answers.get(0).get()).contains("A");
        assertThat(answers.get(1).get()).contains("B");
        assertThat(answers.get(2).get()).isEmpty();
        assertThat(queries).containsExactly(Set.of("a", "b", "unknown"));
    }

    /** That query may have read a key just before it was replaced. */
    @Test
    void nobodyGetsTheAnswerOfAQueryThatHadAlreadyBegun() throws Exception {
        var lookup = new SharedLookup<String, String>(Supplier::get, keys -> afterGate(() -> upperCase(keys)));
        var answers = List.of(waiting(lookup, "a"), waiting(lookup, "a"));

        gate.complete(null);

        for (var answer : answers) {
            assertThat(answer.get()).contains("A");
        }
        assertThat(queries).containsExactly(Set.of("a"), Set.of("a"));
    }

    @Test
    void aFailureReachesAllWhoWaitedAndNobodyAfterThem() {
        RuntimeException busy = new IllegalStateException("busy");
        var failures = new CopyOnWriteArrayList<>(List.of(busy));
        var lookup = new SharedLookup<String, String>(
                query -> afterGate(() -> {
                    if (failures.remove(busy)) {
                        throw busy;
                    }
                    return query.get();
                }),
                this::upperCase);
        var answers = List.of(waiting(lookup, "a"), waiting(lookup, "b"));

        gate.complete(null);

        answers.forEach(answer -> assertThatThrownBy(answer::get).cause().isSameAs(busy));
        assertThat(lookup.find("c")).contains("C");
    }

    private Map<String, String> afterGate(Supplier<Map<String, String>> work) {
        gate.join();
        return work.get();
    }

    private Map<String, String> upperCase(Set<String> keys) {
        queries.add(Set.copyOf(keys));
        return keys.stream().filter(key -> key.length() == 1).collect(toMap(key -> key, String::toUpperCase));
    }

    private static FutureTask<Optional<String>> waiting(SharedLookup<String, String> lookup, String key) {
        var answer = new FutureTask<>(() -> lookup.find(key));
        Thread asker = new Thread(answer);
        asker.start();
        await().pollInterval(Duration.ofMillis(5)).until(() -> asker.getState() == Thread.State.WAITING);
        return answer;
    }
}
