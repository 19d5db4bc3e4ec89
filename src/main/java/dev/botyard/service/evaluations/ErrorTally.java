package dev.botyard.service.evaluations;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import dev.botyard.service.evaluations.Summary.CommonError;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** In how many games a script had each kind of error at each place. */
final class ErrorTally {
    private static final int LISTED = 5;
    private static final Comparator<CommonError> COMMONEST_FIRST =
            Comparator.comparingInt(CommonError::count).reversed().thenComparingInt(CommonError::firstGame);

    @JsonValue
    private final Map<String, CommonError> byPlace = new TreeMap<>();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static ErrorTally of(Map<String, CommonError> stored) {
        ErrorTally tally = new ErrorTally();
        tally.byPlace.putAll(stored);
        return tally;
    }

    void add(int game, List<Message> errors) {
        for (Message error : errors) {
            Location at = Objects.requireNonNullElse(error.at(), Location.START);
            count(new CommonError(error.code(), at.line(), at.column(), 1, game, error.detail()));
        }
    }

    void addAll(ErrorTally other) {
        other.byPlace.values().forEach(this::count);
    }

    List<CommonError> commonest() {
        return byPlace.values().stream().sorted(COMMONEST_FIRST).limit(LISTED).toList();
    }

    private void count(CommonError error) {
        byPlace.merge(error.line() + ":" + error.column() + ":" + error.code(), error, CommonError::plus);
    }
}
