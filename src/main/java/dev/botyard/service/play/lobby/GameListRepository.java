package dev.botyard.service.play.lobby;

import dev.botyard.engine.Ending;
import dev.botyard.platform.Page;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.Visibility;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.GameRow;
import dev.botyard.service.players.Player;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.query.SelectionQuery;
import org.jspecify.annotations.Nullable;

/** Reads only the columns that a summary shows, so it loads no position and no secret. */
@Singleton
class GameListRepository implements PanacheRepositoryBase<GameRow, Long> {

    private record Line(
            long rowId,
            UUID id,
            String type,
            Status status,
            Visibility visibility,
            boolean custom,
            @Nullable Competition competition,
            long version,
            int turn,
            Instant createdAt,
            @Nullable Instant startedAt,
            @Nullable Instant deadline,
            @Nullable String endReason,
            @Nullable Integer winner,
            long hostId,
            @Nullable String metadata,
            int seat,
            @Nullable Long playerRowId,
            @Nullable UUID playerId,
            @Nullable String name,
            boolean reserved,
            @Nullable String bot,
            int score,
            boolean submitted,
            boolean autoplay) {

        Seat toSeat() {
            return Seat.of(
                    seat,
                    GameRepository.player(playerRowId, playerId, name),
                    reserved,
                    bot,
                    score,
                    submitted || (autoplay && status == Status.ACTIVE));
        }

        GameSummary toSummary(List<Seat> seats) {
            Ending ending = endReason == null ? null : new Ending(endReason, winner, null);
            return new GameSummary(
                    id,
                    type,
                    status,
                    visibility,
                    custom,
                    competition,
                    version,
                    turn,
                    seats,
                    createdAt,
                    startedAt,
                    deadline,
                    ending,
                    hostId,
                    metadata);
        }
    }

    private static final String LINES = """
            select g.id, g.publicId, g.type, g.status, g.visibility, g.custom, g.competition, g.version, g.turn,
                g.createdAt, g.startedAt, g.deadline, g.endReason, g.winner, g.hostId, g.metadata,
                s.id.seat, s.playerId, p.publicId, p.name, s.reserved, s.bot, s.score, s.submission is not null, s.autoplay
            from GameRow g join SeatRow s on s.id.gameId = g.id left join PlayerRow p on p.id = s.playerId
            where g.id in ?1 order by g.id desc, s.id.seat""";

    Page<GameSummary> page(@Nullable Player viewer, GameList.Filter filter, int limit) {
        Page<Long> ids =
                Page.of(matching(viewer, filter).setMaxResults(limit + 1).getResultList(), limit, id -> id);
        return new Page<>(summaries(ids.items()), ids.next());
    }

    /** The ids come from an index that is in the list's order, so a page costs the same however many games there are. */
    private SelectionQuery<Long> matching(@Nullable Player viewer, GameList.Filter filter) {
        Map<String, Object> values = new HashMap<>();
        List<String> conditions = new ArrayList<>();
        String from = "game g";
        String id = "g.id";
        if (filter.player() != null) {
            boolean app = filter.player().isApp();
            from += " join " + (app ? "app_game" : "seat") + " own on own.game_id = g.id";
            id = "own.game_id";
            conditions.add(app ? "own.app_id = :player and g.host_id = :player" : "own.player_id = :player");
            values.put("player", filter.player().rowId());
        }
        if (viewer == null) {
            conditions.add("g.visibility = 'PUBLIC'");
        } else {
            conditions.add("(g.visibility = 'PUBLIC' or g.host_id = :viewer"
                    + " or exists (select from seat s where s.game_id = g.id and s.player_id = :viewer))");
            values.put("viewer", viewer.rowId());
        }
        for (Map.Entry<String, String> pair : filter.metadata()) {
            String tag = "m" + conditions.size();
            from += " join game_metadata " + tag + " on " + tag + ".game_id = g.id";
            id = tag + ".game_id";
            conditions.add("%1$s.host_id = :viewer and %1$s.key = :%1$sKey and %1$s.value = :%1$sValue".formatted(tag));
            values.putAll(Map.of(tag + "Key", pair.getKey(), tag + "Value", pair.getValue()));
        }
        if (filter.type() != null) {
            conditions.add("g.type = :type");
            values.put("type", filter.type());
        }
        if (filter.status() != null) {
            conditions.add("g.status = :status");
            values.put("status", filter.status().name());
        }
        if (filter.before() != null) {
            conditions.add(id + " < :before");
            values.put("before", filter.before());
        }
        String query = "select distinct %1$s from %2$s where %3$s order by %1$s desc"
                .formatted(id, from, String.join(" and ", conditions));
        return getSession().createNativeQuery(query, Long.class).setProperties(values);
    }

    private List<GameSummary> summaries(List<Long> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        return getSession().createSelectionQuery(LINES, Line.class).setParameter(1, ids).getResultList().stream()
                .collect(Collectors.groupingBy(Line::rowId, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lines ->
                        lines.get(0).toSummary(lines.stream().map(Line::toSeat).toList()))
                .toList();
    }
}
