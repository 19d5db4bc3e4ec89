package dev.botyard.service.play.turns;

import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.store.StoredGame;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Counts committed turns, and how late those were that a deadline closed. */
@Singleton
class TurnMetrics {
    /** Made before a change, so that it can tell afterwards what the change did. */
    record Tally(StoredGame game, int playedTurn, @Nullable Instant deadline) {
        Tally(StoredGame game) {
            this(game, game.row.playedTurn, game.row.deadline);
        }
    }

    private final Map<String, Counter> turnsByType;
    private final Timer lag;

    TurnMetrics(MeterRegistry meters, GameModules modules) {
        turnsByType = modules.typesWith(GameModule.class).stream()
                .collect(Collectors.toMap(type -> type, type -> meters.counter("botyard.turns", "type", type)));
        lag = Timer.builder("botyard.deadline.lag")
                .serviceLevelObjectives(LongStream.of(100, 250, 500, 1000, 2500, 10_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }

    void count(Tally before) {
        StoredGame game = before.game();
        int turns = game.row.playedTurn - before.playedTurn();
        Counter counter = turnsByType.get(game.row.type);
        if (turns > 0 && counter != null) {
            counter.increment(turns);
            if (before.deadline() != null && game.hasPassed(before.deadline())) {
                lag.record(Duration.between(before.deadline(), game.now));
            }
        }
    }
}
