package dev.botyard.service.evaluations;

import dev.botyard.service.play.StoredJson;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A script's result on one set of seeds. Stored as JSON: members may be added, but not renamed.
 *
 * @param errors null for all but the organiser, since a script could carry out what it saw in their words and places
 */
public record ScriptResult(Score score, @Nullable List<ErrorCount> errors) {
    public record ErrorCount(String code, String detail, int line, int column, int count) {}

    static ScriptResult of(Summary summary) {
        List<ErrorCount> errors = summary.errors().stream()
                .map(error -> new ErrorCount(error.code(), error.detail(), error.line(), error.column(), error.count()))
                .toList();
        return of(summary.games(), summary.mean(), summary.interval(), summary.endings(), errors);
    }

    public static ScriptResult of(
            int games, double mean, Interval interval, Map<String, Integer> endings, List<ErrorCount> errors) {
        List<String> codes =
                errors.stream().map(ErrorCount::code).distinct().sorted().toList();
        return new ScriptResult(new Score(games, mean, interval, endings, codes), errors);
    }

    public static @Nullable ScriptResult read(@Nullable String stored, boolean forOrganiser) {
        if (stored == null) {
            return null;
        }
        ScriptResult result = StoredJson.read(stored, ScriptResult.class);
        return forOrganiser ? result : new ScriptResult(result.score, null);
    }
}
