package dev.botyard.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.engine.Ending;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares what an app heard, from its feed and by webhooks, with how its games are stored. */
final class FeedChecker {
    private static final String STARTED = "game.started";
    private static final String FINISHED = "game.finished";

    enum Kind {
        SKIPPED_EVENT,
        REPEATED_EVENT,
        UNTRUE_EVENT,
        MISSING_WEBHOOK,
        UNTRUE_WEBHOOK
    }

    /** A promise that was broken about one type of event in one game. */
    record Flaw(Kind kind, String game, String type) {}

    private FeedChecker() {}

    /** @param endings of the app's games, all of which were started, by id */
    static List<Flaw> check(Map<String, Ending> endings, List<JsonNode> feed, List<JsonNode> webhooks) {
        List<Flaw> flaws = new ArrayList<>();
        Map<List<String>, Long> counts = feed.stream()
                .collect(Collectors.groupingBy(event -> List.of(game(event), type(event)), Collectors.counting()));
        for (String game : endings.keySet()) {
            for (String type : List.of(STARTED, FINISHED)) {
                long count = counts.getOrDefault(List.of(game, type), 0L);
                if (count != 1) {
                    flaws.add(new Flaw(count == 0 ? Kind.SKIPPED_EVENT : Kind.REPEATED_EVENT, game, type));
                }
            }
        }
        feed.stream()
                .filter(event -> !isTrue(event, endings))
                .forEach(event -> flaws.add(flaw(Kind.UNTRUE_EVENT, event)));
        without(feed, webhooks).forEach(event -> flaws.add(flaw(Kind.MISSING_WEBHOOK, event)));
        without(webhooks, feed).forEach(event -> flaws.add(flaw(Kind.UNTRUE_WEBHOOK, event)));
        return flaws;
    }

    private static boolean isTrue(JsonNode event, Map<String, Ending> endings) {
        Ending stored = endings.get(game(event));
        if (stored == null || !type(event).equals(FINISHED)) {
            return stored != null && type(event).equals(STARTED);
        }
        return stored.equals(Told.ending(event.at("/game/result")));
    }

    private static Set<JsonNode> without(List<JsonNode> events, List<JsonNode> others) {
        Set<JsonNode> rest = new HashSet<>(events);
        others.forEach(rest::remove);
        return rest;
    }

    private static Flaw flaw(Kind kind, JsonNode event) {
        return new Flaw(kind, game(event), type(event));
    }

    private static String game(JsonNode event) {
        return event.at("/game/id").asText();
    }

    private static String type(JsonNode event) {
        return event.get("type").asText();
    }
}
