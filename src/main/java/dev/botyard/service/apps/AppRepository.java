package dev.botyard.service.apps;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The rows of {@code app}. */
@Singleton
class AppRepository implements SqlRepository {
    private static final String APPS = """
            select p.id, p.public_id, p.name, webhook_url, turn_events, blocked_at is not null, created_at
            from app join player p on p.id = player_id where deleted_at is null and\s""";

    Optional<App> find(UUID id) {
        return firstRow(App.class, APPS + "public_id = ?1", id);
    }

    /** It locks the account, as whoever deletes it does. */
    Optional<App> lock(UUID id) {
        rows(Long.class, "select id from player where public_id = ?1 for no key update", id);
        return find(id);
    }

    List<App> after(long rowId, int most) {
        return rows(App.class, APPS + "player_id > ?1 order by player_id limit ?2", rowId, most);
    }

    void add(Player account) {
        execute("insert into app (player_id, turn_events) values (?1, false)", account.rowId());
    }

    void setTurnEvents(App app, boolean wanted) {
        execute("update app set turn_events = ?2 where player_id = ?1", app.rowId(), wanted);
    }

    void setWebhookUrl(App app, @Nullable String url) {
        execute("update app set webhook_url = ?2 where player_id = ?1", app.rowId(), url);
    }

    void replaceSecret(App app, String secret, Duration overlap) {
        execute("""
                update app set webhook_secret = ?2, old_secret = webhook_secret,
                    old_secret_until = clock_timestamp() + ?3 * interval '1 second'
                where player_id = ?1""", app.rowId(), secret, overlap.toSeconds());
    }

    /** Deletes the app's row and some of the rows that name it, and returns how many of those. */
    int deleteSome(Player account, int most) {
        execute("delete from app where player_id = ?1", account.rowId());
        return execute(
                        "delete from feed_event where id in (select id from feed_event where app_id = ?1 limit ?2)",
                        account.rowId(),
                        most)
                + execute(
                        "delete from app_game where app_id = ?1 and game_id in (select game_id from app_game where app_id = ?1 limit ?2)",
                        account.rowId(),
                        most);
    }
}
