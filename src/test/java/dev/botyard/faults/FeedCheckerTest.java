package dev.botyard.faults;

import static dev.botyard.faults.FeedChecker.Kind.MISSING_WEBHOOK;
import static dev.botyard.faults.FeedChecker.Kind.REPEATED_EVENT;
import static dev.botyard.faults.FeedChecker.Kind.SKIPPED_EVENT;
import static dev.botyard.faults.FeedChecker.Kind.UNTRUE_EVENT;
import static dev.botyard.faults.FeedChecker.Kind.UNTRUE_WEBHOOK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.engine.Ending;
import dev.botyard.faults.FeedChecker.Flaw;
import dev.botyard.testing.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FeedCheckerTest {
    private static final Map<String, Ending> ENDINGS = Map.of("duel", Ending.won("resigned", 1));
    private static final JsonNode START = Trees.json("{id: 'a', type: 'game.started', game: {id: 'duel'}}");
    private static final JsonNode END = ending("b", "duel", 1);

    @Test
    void webhooksMayRepeatAndComeInAnyOrder() {
        assertThat(FeedChecker.check(ENDINGS, List.of(START, END), List.of(END, START, END)))
                .isEmpty();
    }

    @Test
    void aSkippedEventIsCaught() {
        assertThat(heardBothWays(START)).containsExactly(new Flaw(SKIPPED_EVENT, "duel", "game.finished"));
        assertThat(heardBothWays(END)).containsExactly(new Flaw(SKIPPED_EVENT, "duel", "game.started"));
    }

    @Test
    void aRepeatedEventIsCaughtEvenUnderANewId() {
        for (JsonNode again : List.of(END, ending("c", "duel", 1))) {
            assertThat(heardBothWays(START, END, again))
                    .containsExactly(new Flaw(REPEATED_EVENT, "duel", "game.finished"));
        }
    }

    @Test
    void anEventOfAnotherResultOrAnotherGameIsCaught() {
        assertThat(heardBothWays(START, ending("b", "duel", 0)))
                .containsExactly(new Flaw(UNTRUE_EVENT, "duel", "game.finished"));
        assertThat(heardBothWays(START, END, ending("c", "foreign", 1)))
                .containsExactly(new Flaw(UNTRUE_EVENT, "foreign", "game.finished"));
    }

    @Test
    void aMissingWebhookIsCaught() {
        assertThat(FeedChecker.check(ENDINGS, List.of(START, END), List.of(START, START)))
                .containsExactly(new Flaw(MISSING_WEBHOOK, "duel", "game.finished"));
    }

    @Test
    void aWebhookThatTheFeedLacksIsCaught() {
        assertThat(FeedChecker.check(ENDINGS, List.of(START, END), List.of(START, END, ending("c", "duel", 1))))
                .containsExactly(new Flaw(UNTRUE_WEBHOOK, "duel", "game.finished"));
    }

    private static List<Flaw> heardBothWays(JsonNode... events) {
        return FeedChecker.check(ENDINGS, List.of(events), List.of(events));
    }

    private static JsonNode ending(String id, String game, int winner) {
        return Trees.json(
                "{id: '%s', type: 'game.finished', game: {id: '%s', result: {reason: 'resigned', winner: %d}}}"
                        .formatted(id, game, winner));
    }
}
