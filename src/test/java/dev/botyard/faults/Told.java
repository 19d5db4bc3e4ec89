package dev.botyard.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.engine.Ending;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * All that the clients of one game were told.
 *
 * @param submissions the source of each submission that was answered with a success
 * @param drafts likewise for drafts
 * @param turnsAskedFor the turns that a client submitted for or advanced over
 * @param streamedTurns the turn events that its stream gave, in order
 */
record Told(
        String id,
        Format format,
        Map<Slot, String> submissions,
        Map<Slot, String> drafts,
        Set<Integer> turnsAskedFor,
        Collection<JsonNode> snapshots,
        List<JsonNode> streamedTurns) {
    record Slot(int turn, int seat) {}

    Told(String id, Format format) {
        this(
                id,
                format,
                new ConcurrentHashMap<>(),
                new ConcurrentHashMap<>(),
                ConcurrentHashMap.newKeySet(),
                new ConcurrentLinkedQueue<>(),
                new ArrayList<>());
    }

    /** Reads the {@code result} of a snapshot or an event. */
    static Ending ending(JsonNode result) {
        Integer winner = result.has("winner") ? result.get("winner").asInt() : null;
        return new Ending(result.path("reason").asText(), winner, null);
    }
}
