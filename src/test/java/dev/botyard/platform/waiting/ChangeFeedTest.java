package dev.botyard.platform.waiting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.platform.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ChangeFeedTest {
    private final Semaphore places = new Semaphore(3);
    private final List<List<Watcher<String>>> looks = new ArrayList<>();
    private final ChangeFeed<Watcher<String>> feed = new ChangeFeed<>(places, 2, looks::add);

    @Test
    void hintsOfOneTopicBecomeOneLookAtItsWatchersAlone() {
        Watcher<String> hinted = watch(1);
        watch(2);

        feed.hint(Topic.player(1));
        feed.hint(Topic.player(1));
        feed.hint(Topic.player(9));
        feed.step();

        assertThat(looks).containsExactly(List.of(hinted));
    }

    @Test
    void aSweepLooksAtEveryoneInBatches() {
        List<Watcher<String>> all = List.of(watch(1), watch(2), watch(3));

        feed.beginSweep();
        feed.step();
        feed.step();

        assertThat(looks).map(List::size).containsExactly(2, 1);
        assertThat(looks.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void aHintDuringTheFirstLookIsNotLost() {
        Watcher<String> watcher = new Watcher<>();
        feed.add(Topic.player(1), watcher, () -> feed.hint(Topic.player(1)));

        feed.step();

        assertThat(looks).containsExactly(List.of(watcher));
    }

    @Test
    void aWaitEndsEmptyWhenItsTimeIsUp() {
        assertThat(watch(1).answerWithin(Duration.ofMillis(1)).join()).isEmpty();
    }

    @Test
    void aFullFeedRefusesUntilSomeoneIsToldOrGivesUp() {
        List<Watcher<String>> all = List.of(watch(1), watch(1), watch(2));
        assertThatThrownBy(() -> watch(3)).isInstanceOf(Refusal.class).hasMessageContaining("Too many clients");

        all.get(0).answer().cancel(false);
        all.get(2).tell("news");

        assertThat(places.availablePermits()).isEqualTo(2);
        assertThat(feed.watchersOf(Topic.player(1))).containsExactly(all.get(1));
    }

    @Test
    void aFirstLookThatFailsTakesNoPlace() {
        assertThatThrownBy(() -> feed.add(Topic.player(1), new Watcher<>(), () -> {
                    throw Refusal.busy("Away.");
                }))
                .hasMessage("Away.");

        assertThat(places.availablePermits()).isEqualTo(3);
    }

    @Test
    void closingReleasesWaitersAndHoldsNoMore() {
        Watcher<String> early = watch(1);

        feed.close();

        assertThat(early.answer()).isCompletedWithValue(Optional.empty());
        assertThat(watch(1).answer()).isCompletedWithValue(Optional.empty());
        assertThat(feed.step()).isFalse();
    }

    private Watcher<String> watch(long player) {
        Watcher<String> watcher = new Watcher<>();
        feed.add(Topic.player(player), watcher, () -> {});
        return watcher;
    }
}
