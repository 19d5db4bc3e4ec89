package dev.botyard.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ChangeFeedTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private final ChangeFeed<String, String> feed = new ChangeFeed<>(2);

    @Test
    void aWaiterHearsOnlyOfALaterVersionOfItsOwnKey() {
        var waiter = feed.await("a", 3, LONG);

        feed.publish("a", 3, "seen");
        feed.publish("b", 9, "another's");
        assertThat(waiter).isNotDone();

        feed.publish("a", 4, "new");
        assertThat(waiter).isCompletedWithValue(Optional.of("new"));
        assertThat(feed.watched()).isEmpty();
    }

    @Test
    void aWaitEndsEmptyWhenItsTimeIsUp() {
        assertThat(feed.await("a", 3, Duration.ofMillis(1)).join()).isEmpty();
    }

    @Test
    void aKeyIsWatchedFromItsOldestWaiter() {
        feed.await("a", 5, LONG);
        feed.await("a", 3, LONG);

        assertThat(feed.watched()).isEqualTo(Map.of("a", 3L));
    }

    @Test
    void aFullFeedRefusesUntilSomeoneGivesUp() {
        var first = feed.await("a", 1, LONG);
        feed.await("b", 1, LONG);
        assertThatThrownBy(() -> feed.await("c", 1, LONG))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Too many clients");

        first.cancel(false);
        assertThat(feed.await("c", 1, LONG)).isNotDone();
    }

    @Test
    void closingReleasesWaitersAndTakesNoMore() {
        var waiter = feed.await("a", 1, LONG);

        feed.close();

        assertThat(waiter).isCompletedWithValue(Optional.empty());
        assertThat(feed.await("a", 1, LONG)).isCompletedWithValue(Optional.empty());
    }
}
