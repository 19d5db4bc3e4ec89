package dev.botyard.service.play.lobby;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Ending;
import dev.botyard.platform.Page;
import dev.botyard.platform.db.SqlRepository;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads only the columns that a summary shows, so it loads no position and no secret. */
@Singleton
class GameListRepository implements PanacheRepositoryBase<GameRow, Long>, SqlRepository {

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
        Page<Long> ids = Page.of(matching(viewer, filter, limit + 1), limit, id -> id);
        return new Page<>(summaries(ids.items()), ids.next());
    }

    /** The ids come from an index that is in the list's order, so a page costs the same however many games there are. */
    private List<Long> matching(@Nullable Player viewer, GameList.Filter filter, int most) {
        List<Object> values = new ArrayList<>();
        Function<Object, String> parameter = value -> {
            values.add(value);
            return "?" + values.size();
        };
        List<String> conditions = new ArrayList<>();
        String from = "game g";
        String id = "g.id";
        if (filter.player() != null) {
            boolean app = filter.player().isApp();
            from += " join " + (app ? "app_game" : "seat") + " own on own.game_id = g.id";
            id = "own.game_id";
            String player = parameter.apply(filter.player().rowId());
            conditions.add(app ? "own.app_id = " + player + " and g.host_id = " + player : "own.player_id = " + player);
        }
        if (viewer == null) {
            conditions.add("g.visibility = 'PUBLIC'");
        } else {
            String self = parameter.apply(viewer.rowId());
            conditions.add("(g.visibility = 'PUBLIC' or g.host_id = " + self
                    + " or exists (select from seat s where s.game_id = g.id and s.player_id = " + self + "))");
        }
        for (Map.Entry<String, String> pair : filter.metadata()) {
            String tag = "m" + conditions.size();
            from += " join game_metadata " + tag + " on " + tag + ".game_id = g.id";
            id = tag + ".game_id";
            conditions.add(
                    tag + ".host_id = " + parameter.apply(requireNonNull(viewer).rowId()));
            conditions.add(tag + ".key = " + parameter.apply(pair.getKey()));
            conditions.add(tag + ".value = " + parameter.apply(pair.getValue()));
        }
        if (filter.type() != null) {
            conditions.add("g.type = " + parameter.apply(filter.type()));
        }
        if (filter.status() != null) {
            conditions.add("g.status = " + parameter.apply(filter.status().name()));
        }
        if (filter.before() != null) {
            conditions.add(id + " < " + parameter.apply(filter.before()));
        }
        String query = "select distinct %1$s from %2$s where %3$s order by %1$s desc limit %4$s"
                .formatted(id, from, String.join(" and ", conditions), parameter.apply(most));
        return rows(Long.class, query, values.toArray());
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
