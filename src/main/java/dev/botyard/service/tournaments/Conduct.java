package dev.botyard.service.tournaments;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import dev.botyard.service.batches.GameResult;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.evaluations.ScriptResult.ErrorCount;
import dev.botyard.service.play.StoredJson;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a script's games against the house bots ended, and its errors in them by place and code. Stored as JSON. */
record Conduct(Map<String, Integer> endings, Map<String, ErrorCount> errors) {
    private static final int LISTED_ERRORS = 5;

    static Conduct read(@Nullable String stored) {
        return stored == null ? new Conduct(new TreeMap<>(), new TreeMap<>()) : StoredJson.read(stored, Conduct.class);
    }

    void add(GameResult game) {
        endings.merge(game.ending().reason(), 1, Integer::sum);
        for (Message error : game.errors()) {
            Location at = requireNonNullElse(error.at(), Location.START);
            errors.compute(
                    at.line() + ":" + at.column() + ":" + error.code(),
                    (place, before) -> new ErrorCount(
                            error.code(),
                            error.detail(),
                            at.line(),
                            at.column(),
                            before == null ? 1 : before.count() + 1));
        }
    }

    ScriptResult withRating(Strength strength) {
        List<ErrorCount> commonest = errors.values().stream()
                .sorted(Comparator.comparingInt(ErrorCount::count).reversed())
                .limit(LISTED_ERRORS)
                .toList();
        return ScriptResult.of(strength.results().games(), strength.rating(), strength.interval(), endings, commonest);
    }
}
