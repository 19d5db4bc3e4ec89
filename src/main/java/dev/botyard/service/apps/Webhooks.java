package dev.botyard.service.apps;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.Player;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Delivers each event to its app's address, at least once and in no order. It is no job, since a job holds a thread while
 * it waits. Each app has places of its own, so a dead receiver holds up nobody else.
 */
@Singleton
public class Webhooks {
    private static final int PLACES_PER_APP = 32;

    /** The pause after each failed attempt. They add up to more than a day. */
    private static final List<Duration> PAUSES = Stream.of(
                    "5S", "10S", "30S", "2M", "10M", "30M", "1H", "2H", "4H", "8H", "10H")
            .map(pause -> Duration.parse("PT" + pause))
            .toList();

    private record Due(DeliveryRepository.Claim claim, FeedEvent event) {}

    private record Reply(
            DeliveryRepository.Claim claim, @Nullable String failure) {
        @Nullable
        Duration pause() {
            return failure == null || claim.attempt() > PAUSES.size() ? null : PAUSES.get(claim.attempt() - 1);
        }
    }

    private final BackgroundLoop loop = new BackgroundLoop("webhooks", Duration.ofMillis(500), this::step);
    private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();

    /** How many deliveries are under way, by app. Like the client, it belongs to the loop's one thread. */
    private final Map<Long, Integer> sending = new HashMap<>();

    private final DeliveryRepository deliveries;
    private final FeedRepository feed;
    private final Apps apps;
    private final Transactions transactions;
    private final Counter delivered;
    private final Counter failed;
    private final Counter givenUp;
    private @Nullable WebhookClient client;

    Webhooks(
            DeliveryRepository deliveries,
            FeedRepository feed,
            Apps apps,
            Transactions transactions,
            MeterRegistry meters) {
        this.deliveries = deliveries;
        this.feed = feed;
        this.apps = apps;
        this.transactions = transactions;
        this.delivered = meters.counter("botyard.webhooks", "outcome", "delivered");
        this.failed = meters.counter("botyard.webhooks", "outcome", "failed");
        this.givenUp = meters.counter("botyard.webhooks", "outcome", "given_up");
    }

    public static Refusal noSuchEvent() {
        return Refusal.notFound("event_not_found", "You have no event with this id. It may have expired.");
    }

    /** Newest first. */
    public Page<Delivery> failed(Player app, long before, int limit) {
        return Page.of(transactions.call(() -> deliveries.failed(app, before, limit + 1)), limit, Delivery::rowId);
    }

    /** Delivers an event as if it were new, whether or not it has failed. */
    public void sendAgain(Player app, UUID eventId) {
        if (apps.read(app.id()).webhookUrl() == null) {
            throw Apps.noWebhook();
        }
        if (!transactions.call(() -> deliveries.startAgain(app, eventId))) {
            throw noSuchEvent();
        }
        loop.wake();
    }

    private boolean step() {
        for (Reply reply = replies.poll(); reply != null; reply = replies.poll()) {
            record(reply);
        }
        transactions.call(this::claim).forEach(this::send);
        return false;
    }

    private List<Due> claim() {
        return deliveries.claim(sending, PLACES_PER_APP).stream()
                .map(claim -> new Due(
                        claim,
                        feed.show(claim.app(), List.of(feed.withRowId(claim.eventRowId())))
                                .get(0)))
                .toList();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The client turns each failure into a reply.
    private void send(Due due) {
        if (client == null) {
            // Not at the start, which it would slow down on the many servers that have no webhook.
            client = new WebhookClient();
        }
        sending.merge(due.claim().app(), 1, Integer::sum);
        client.post(due.claim(), due.event()).thenAccept(failure -> {
            replies.add(new Reply(due.claim(), failure.orElse(null)));
            loop.wake();
        });
    }

    /** If this fails, the claim runs out and the event is sent again. */
    private void record(Reply reply) {
        sending.computeIfPresent(reply.claim().app(), (app, count) -> count == 1 ? null : count - 1);
        Counter failure = reply.pause() == null ? givenUp : failed;
        (reply.failure() == null ? delivered : failure).increment();
        transactions.run(() -> deliveries.record(reply.claim(), reply.failure(), reply.pause()));
    }

    void start(@Observes StartupEvent event) {
        loop.startAmongRequests(1);
    }

    void stop(@Observes ShutdownEvent event) {
        loop.stop();
    }
}
