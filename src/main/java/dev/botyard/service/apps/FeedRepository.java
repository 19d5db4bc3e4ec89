package dev.botyard.service.apps;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.play.FeedEntry;
import dev.botyard.service.play.StoredJson;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of {@code feed_event}, in the order of each app's feed. */
@Singleton
class FeedRepository implements SqlRepository {
    private static final int NUMBERED_AT_ONCE = 5000;

    record Row(
            @Nullable Long position,
            UUID id,
            String type,
            Instant createdAt,
            String game,
            @Nullable String metadata) {}

    record Bounds(long removedThrough, long last) {}

    record Known(
            long rowId,
            UUID id,
            @Nullable String name,
            @Nullable String externalId) {}

    /**
     * Gives the next positions to events that have committed, and returns whether there may be more. Under the app's
     * lock, positions commit in their own order, so whoever sees one sees all before it.
     */
    boolean numberNewEvents(long app) {
        if (!row(Boolean.class, "select exists (select from feed_event where app_id = ?1 and position is null)", app)) {
            return false;
        }
        Optional<Long> last =
                firstRow(Long.class, "select last_position from app where player_id = ?1 for no key update", app);
        if (last.isEmpty()) {
            return false;
        }
        int numbered = execute("""
                update feed_event set position = ?2 + fresh.place
                from (select id, row_number() over (order by id) as place from feed_event
                    where app_id = ?1 and position is null order by id limit ?3) fresh
                where feed_event.id = fresh.id""", app, last.get(), NUMBERED_AT_ONCE);
        execute("update app set last_position = ?2 where player_id = ?1", app, last.get() + numbered);
        return numbered == NUMBERED_AT_ONCE;
    }

    List<Row> after(long app, long position, int most) {
        return rows(Row.class, """
                select position, public_id, type, created_at, game, metadata from feed_event
                where app_id = ?1 and position > ?2 order by position limit ?3""", app, position, most);
    }

    Row withRowId(long id) {
        return row(
                Row.class,
                "select position, public_id, type, created_at, game, metadata from feed_event where id = ?1",
                id);
    }

    Optional<Bounds> bounds(long app) {
        return firstRow(Bounds.class, "select removed_through, last_position from app where player_id = ?1", app);
    }

    /** The events with the names that their players have now. */
    List<FeedEvent> show(long app, List<Row> events) {
        List<FeedEntry> games = events.stream()
                .map(row -> StoredJson.read(row.game(), FeedEntry.class))
                .toList();
        Long[] ids = games.stream()
                .flatMap(game -> game.seats().stream())
                .map(FeedEntry.Place::playerRowId)
                .filter(Objects::nonNull)
                .toArray(Long[]::new);
        Map<Long, FeedEvent.PlayerView> players = new HashMap<>();
        if (ids.length > 0) {
            rows(Known.class, """
                    select id, public_id, name, external_id
                    from player left join managed_player on player_id = id and manager_id = ?1 where id = any(?2)""", app, ids)
                    .forEach(known -> players.put(
                            known.rowId(), new FeedEvent.PlayerView(known.id(), known.name(), known.externalId())));
        }
        return IntStream.range(0, events.size())
                .mapToObj(index -> FeedEvent.of(events.get(index), games.get(index), players))
                .toList();
    }

    List<Long> apps() {
        return rows(Long.class, "select player_id from app");
    }

    /** Removes some events from the feed's start, up to the first that is younger. Returns how many. */
    int removeOlderThan(long app, Duration age, int most) {
        List<Long> removed = rows(Long.class, """
                with oldest as (
                    select id, bool_and(created_at < now() - ?2 * interval '1 second') over (order by position) as expired
                    from feed_event where app_id = ?1 and position is not null order by position limit ?3)
                delete from feed_event where id in (select id from oldest where expired) returning position""", app, age.toSeconds(), most);
        if (!removed.isEmpty()) {
            execute(
                    "update app set removed_through = greatest(removed_through, ?2) where player_id = ?1",
                    app,
                    Collections.max(removed));
        }
        return removed.size();
    }
}
