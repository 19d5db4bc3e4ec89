package dev.botyard.service.play.store;

import dev.botyard.platform.db.Sql;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.FeedEntry;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Sends a game's writes together with the events that they cause for apps, so those cost no round trip of their own. */
@Singleton
class FeedWriter {
    private static final String FIND_APPS = """
            insert into app_game (app_id, game_id)
            select player_id, ?::bigint from app
            where player_id = ? or player_id in (
                select manager_id from seat join managed_player using (player_id) where game_id = ? and not reserved)
            on conflict do nothing""";

    private static final String MARK_GAME =
            "update game set has_app = true where id = ? and exists (select from app_game where game_id = id)";

    private static final String ADD_EVENTS = """
            insert into feed_event (app_id, type, created_at, game, metadata, deliver_at)
            select app_id, e.type, ?::timestamptz, e.game, case when app_id = g.host_id then g.metadata end,
                case when webhook_url is not null then now() end
            from game g join app_game on game_id = g.id join app on player_id = app_id,
                unnest(?::text[], ?::text[]) with ordinality as e (type, game, place)
            where g.id = ? and (turn_events or e.type <> 'turn.finished')
            order by place
            returning app_id, octet_length(game) + coalesce(octet_length(metadata), 0) as bytes""";

    private record Event(String type, FeedEntry game) {}

    private final Sql sql;
    private final ChangeNotifier notifier;
    private final StorageAllowance allowance;

    FeedWriter(Sql sql, ChangeNotifier notifier, StorageAllowance allowance) {
        this.sql = sql;
        this.notifier = notifier;
        this.allowance = allowance;
    }

    void sendForNewGame(Sql.Pipeline writes, StoredGame game) {
        sendWithApps(
                writes,
                game,
                game.row.status == Status.ACTIVE ? List.of(whole("game.started", game)) : List.of(),
                sql::update);
    }

    /** @param sendPlain sends writes that cause no event */
    void send(Sql.Pipeline writes, StoredGame game, Status before, Consumer<Sql.Pipeline> sendPlain) {
        if (before == Status.WAITING) {
            List<Event> events = switch (game.row.status) {
                case WAITING -> List.of();
                case ACTIVE -> List.of(whole("game.started", game));
                case FINISHED -> List.of(whole("game.finished", game));
            };
            sendWithApps(writes, game, events, sendPlain);
            return;
        }
        List<Event> events = new ArrayList<>();
        if (game.row.hasApp) {
            int seats = game.seats.size();
            for (int first = 0; first < game.newMoves.size(); first += seats) {
                events.add(turn(game, game.newMoves.subList(first, first + seats)));
            }
            if (before != Status.FINISHED && game.row.status == Status.FINISHED) {
                events.add(whole("game.finished", game));
            }
        }
        send(writes, game, events, sendPlain);
    }

    /** A game's apps are looked for when it is created, and at each change until it has started. */
    private void sendWithApps(
            Sql.Pipeline writes, StoredGame game, List<Event> events, Consumer<Sql.Pipeline> sendPlain) {
        long id = game.row.id;
        send(writes.then(FIND_APPS, id, game.row.hostId, id).then(MARK_GAME, id), game, events, sendPlain);
    }

    private void send(Sql.Pipeline writes, StoredGame game, List<Event> events, Consumer<Sql.Pipeline> sendPlain) {
        if (events.isEmpty()) {
            sendPlain.accept(writes);
            return;
        }
        writes.then(
                ADD_EVENTS,
                game.now,
                events.stream().map(Event::type).toArray(String[]::new),
                events.stream().map(event -> StoredJson.write(event.game())).toArray(String[]::new),
                game.row.id);
        sql.query(writes, FeedWriter::bytesByApp).forEach((app, bytes) -> {
            allowance.count(app, bytes);
            notifier.send(FeedEntry.topicOf(app));
        });
    }

    private static Map<Long, Long> bytesByApp(ResultSet added) throws SQLException {
        Map<Long, Long> bytes = new HashMap<>();
        while (added.next()) {
            bytes.merge(added.getLong("app_id"), added.getLong("bytes") + StorageAllowance.rowBytes(), Long::sum);
        }
        return bytes;
    }

    private static Event whole(String type, StoredGame game) {
        GameRow row = game.row;
        List<FeedEntry.Place> seats =
                game.seats.stream().map(seat -> place(seat, seat.score)).toList();
        boolean played = game.state().summary().playedEnding() != null;
        return new Event(
                type,
                new FeedEntry(
                        row.publicId, row.type, row.turn, isRated(game), seats, row.endReason, row.winner, played));
    }

    private static Event turn(StoredGame game, List<MoveRow> moves) {
        List<FeedEntry.Place> seats = moves.stream()
                .map(move -> place(game.seats.get(move.id.seat()), move.score))
                .toList();
        return new Event(
                "turn.finished",
                new FeedEntry(
                        game.row.publicId,
                        game.row.type,
                        moves.get(0).id.turn(),
                        isRated(game),
                        seats,
                        null,
                        null,
                        false));
    }

    private static FeedEntry.Place place(SeatRow seat, int score) {
        return new FeedEntry.Place(seat.reserved ? null : seat.playerId, seat.bot, score);
    }

    private static boolean isRated(StoredGame game) {
        return game.row.competition == Competition.RATED;
    }
}
