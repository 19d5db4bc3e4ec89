package dev.botyard.service.apps;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The columns of {@code feed_event} that say what has become of its webhook. */
@Singleton
class DeliveryRepository implements SqlRepository {
    /** A claim only puts the delivery off, for longer than an attempt can take, so it comes due again if this instance dies. */
    private static final String CLAIM = """
            update feed_event set deliver_at = clock_timestamp() + interval '15 seconds', attempts = attempts + 1
            from (
                select due.id as event_id, a.* from app a join player p on p.id = a.player_id
                    left join unnest(?1, ?2) as busy (app_id, sending) on busy.app_id = a.player_id,
                    lateral (
                        select id from feed_event where app_id = a.player_id and deliver_at <= now()
                        order by deliver_at limit ?3 - coalesce(sending, 0) for no key update skip locked) due
                where webhook_url is not null and p.blocked_at is null and p.deleted_at is null) claimed
            where id = event_id
            returning id, app_id, attempts, webhook_url, webhook_secret,
                case when old_secret_until > now() then old_secret end""";

    record Claim(
            long eventRowId,
            long app,
            int attempt,
            String url,
            String secret,
            @Nullable String oldSecret) {}

    /** Claims each app's due deliveries, as far as it has places left beside those that it is sending. */
    List<Claim> claim(Map<Long, Integer> sending, int placesPerApp) {
        return rows(
                Claim.class,
                CLAIM,
                sending.keySet().toArray(Long[]::new),
                sending.values().toArray(Integer[]::new),
                placesPerApp);
    }

    /** With no failure it is delivered, and with no pause it is not tried again. A later claim's word stands. */
    void record(Claim claim, @Nullable String failure, @Nullable Duration pause) {
        execute("""
                update feed_event set failure = ?3, attempted_at = now(),
                    deliver_at = now() + cast(?4 as bigint) * interval '1 second'
                where id = ?1 and attempts = ?2""", claim.eventRowId(), claim.attempt(), failure, pause == null ? null : pause.toSeconds());
    }

    List<Delivery> failed(Player app, long beforeRowId, int most) {
        return rows(Delivery.class, """
                select id, public_id, type, attempts, failure, attempted_at, deliver_at from feed_event
                where app_id = ?1 and failure is not null and id < ?2 order by id desc limit ?3""", app.rowId(), beforeRowId, most);
    }

    /** False when the app has no such event. */
    boolean startAgain(Player app, UUID eventId) {
        return execute(
                        "update feed_event set deliver_at = now(), attempts = 0 where app_id = ?1 and public_id = ?2",
                        app.rowId(),
                        eventId)
                == 1;
    }
}
