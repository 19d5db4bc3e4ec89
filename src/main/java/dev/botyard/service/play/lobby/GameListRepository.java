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
            int seat,
            @Nullable Long playerRowId,
            @Nullable UUID playerId,
            @Nullable String name,
            boolean reserved,
            @Nullable String bot,
            int score,
            boolean submitted) {

        Seat toSeat() {
            return Seat.of(seat, GameRepository.player(playerRowId, playerId, name), reserved, bot, score, submitted);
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
                    ending);
        }
    }

    private static final String LINES = """
            select g.id, g.publicId, g.type, g.status, g.visibility, g.custom, g.competition, g.version, g.turn,
                g.createdAt, g.startedAt, g.deadline, g.endReason, g.winner,
                s.id.seat, s.playerId, p.publicId, p.name, s.reserved, s.bot, s.score, s.submission is not null
            from GameRow g join SeatRow s on s.id.gameId = g.id left join PlayerRow p on p.id = s.playerId
            where g.id in ?1 order by g.id desc, s.id.seat""";

    Page<GameSummary> page(@Nullable Player viewer, GameList.Filter filter, int limit) {
        Page<Long> ids =
                Page.of(matching(viewer, filter).setMaxResults(limit + 1).getResultList(), limit, id -> id);
        return new Page<>(summaries(ids.items()), ids.next());
    }

    private SelectionQuery<Long> matching(@Nullable Player viewer, GameList.Filter filter) {
        // A player's seats are indexed in the list's order, so a page costs the same however many games they have had.
        String id = filter.player() == null ? "g.id" : "own.id.gameId";
        StringBuilder query = new StringBuilder(
                filter.player() == null
                        ? "select g.id from GameRow g"
                        : "select distinct own.id.gameId from SeatRow own join GameRow g on g.id = own.id.gameId");
        query.append(" where (g.visibility = :listed");
        Map<String, Object> values = new HashMap<>(Map.of("listed", Visibility.PUBLIC));
        if (viewer != null) {
            query.append(
                    " or g.hostId = :viewer or exists (select 1 from SeatRow s where s.id.gameId = g.id and s.playerId = :viewer)");
            values.put("viewer", viewer.rowId());
        }
        query.append(")");
        if (filter.type() != null) {
            query.append(" and g.type = :type");
            values.put("type", filter.type());
        }
        if (filter.status() != null) {
            query.append(" and g.status = :status");
            values.put("status", filter.status());
        }
        if (filter.player() != null) {
            query.append(" and own.playerId = :player");
            values.put("player", filter.player().rowId());
        }
        if (filter.before() != null) {
            query.append(" and ").append(id).append(" < :before");
            values.put("before", filter.before());
        }
        return getSession()
                .createSelectionQuery(query + " order by " + id + " desc", Long.class)
                .setProperties(values);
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
