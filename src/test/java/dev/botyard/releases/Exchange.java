package dev.botyard.releases;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A request, and what a release answered to it. */
record Exchange(Phase phase, Request request, int status, JsonNode answer) {
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");

    enum Phase {
        /** Changes nothing, so each time in its answer is a stored one. */
        READ,
        /** Plays on from the dump, so its answer holds times of its own. */
        PLAY_ON
    }

    /** Where a later answer departs from this one. It may add members, and its stored times are {@code shift} later. */
    List<String> departures(Exchange later, Duration shift) {
        List<String> departures = new ArrayList<>();
        if (later.status != status) {
            departures.add("the status was %d and is %d: %s".formatted(status, later.status, later.answer));
        } else {
            compare("", answer, later.answer, shift, departures);
        }
        return departures;
    }

    private void compare(String pointer, JsonNode was, JsonNode is, Duration shift, List<String> departures) {
        if (was.isObject() && is.isObject()) {
            was.fieldNames()
                    .forEachRemaining(
                            name -> compare(pointer + "/" + name, was.get(name), is.path(name), shift, departures));
        } else if (was.isArray() && is.isArray() && was.size() == is.size()) {
            for (int index = 0; index < was.size(); index++) {
                compare(pointer + "/" + index, was.get(index), is.get(index), shift, departures);
            }
        } else if (!was.equals(is) && !mayDiffer(pointer, was, is, shift)) {
            departures.add("%s was %s and is %s".formatted(pointer, was, is.isMissingNode() ? "missing" : is));
        }
    }

    private boolean mayDiffer(String pointer, JsonNode was, JsonNode is, Duration shift) {
        if (TIME.matcher(was.asText()).matches() && TIME.matcher(is.asText()).matches()) {
            return phase == Phase.PLAY_ON
                    || pointer.endsWith("/serverTime")
                    || Instant.parse(was.asText()).plus(shift).equals(Instant.parse(is.asText()));
        }
        boolean isWording = pointer.endsWith("/detail") && (status >= 400 || pointer.startsWith("/warnings"));
        return is.isTextual() && (isWording || pointer.matches("/requestId|/token"));
    }
}
