package dev.botyard.service.games;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.RequestMemory;
import dev.botyard.service.players.Player;
import io.quarkus.arc.All;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads whole games, with or without their lock. Every time comes from the database's clock. */
@Singleton
class GameRepository implements PanacheRepositoryBase<GameRow, Long> {
    /** One statement, so that a read without the lock still sees one moment. {@code now()} would be from before a wait. */
    private static final String WITH_SEATS = """
            select g, s, p.publicId, p.name, function('clock_timestamp' as Instant)
            from GameRow g join SeatRow s on s.id.gameId = g.id left join PlayerRow p on p.id = s.playerId
            where g.publicId %s ?1 order by s.id.seat""";

    private static final String ONE = WITH_SEATS.replace("%s", "=");
    private static final String MANY = WITH_SEATS.replace("%s", "in");

    record Progress(long version, boolean finished) {}

    private record Joined(
            GameRow game,
            SeatRow seat,
            @Nullable UUID playerId,
            @Nullable String name,
            Instant now) {}

    private final Map<String, GameCodec> codecs;
    private final Duration abandonAfter;

    GameRepository(@All List<GameCodec> codecs, GameSettings settings) {
        this.codecs =
                codecs.stream().collect(Collectors.toMap(codec -> codec.game().type(), codec -> codec));
        this.abandonAfter = settings.abandonAfter();
    }

    /** Takes the row's lock alone, then reads: a locking join would keep the seats it saw before it waited. */
    StoredGame lock(UUID id) {
        // Given a result class, Hibernate would plan this query anew each time.
        getEntityManager()
                .createNativeQuery("select id from game where public_id = ?1 for no key update")
                .setParameter(1, id)
                .getResultList();
        return read(id);
    }

    StoredGame read(UUID id) {
        List<Joined> rows = getSession()
                .createSelectionQuery(ONE, Joined.class)
                .setParameter(1, id)
                .getResultList();
        if (rows.isEmpty()) {
            throw Refusals.noSuchGame();
        }
        return assemble(rows);
    }

    /** Those of the games that exist, in no order. */
    List<GameState> states(Collection<UUID> ids) {
        return getSession().createSelectionQuery(MANY, Joined.class).setParameter(1, ids).getResultList().stream()
                .collect(Collectors.groupingBy(joined -> joined.game().id))
                .values()
                .stream()
                .map(rows -> assemble(rows).state())
                .toList();
    }

    private StoredGame assemble(List<Joined> rows) {
        GameRow row = rows.get(0).game();
        RequestMemory.expect(RequestMemory.Use.POSITION, row.position.length());
        StoredGame game = new StoredGame(row, codec(row.type), rows.get(0).now(), abandonAfter);
        for (Joined joined : rows) {
            game.addSeat(joined.seat(), player(joined.seat().playerId, joined.playerId(), joined.name()));
        }
        return game;
    }

    /** Stores a waiting game that has no seats yet. */
    StoredGame insert(NewGame game, Player host, @Nullable Competition competition) {
        GameCodec codec = codec(game.game().type());
        Instant now = getSession()
                .createSelectionQuery("select function('clock_timestamp' as Instant)", Instant.class)
                .getSingleResult();
        GameRow row = new GameRow(game, host, competition, codec.writePosition(game.start()), now);
        RequestMemory.expect(RequestMemory.Use.POSITION, row.position.length());
        persist(row);
        return new StoredGame(row, codec, now, abandonAfter);
    }

    void insertSeats(StoredGame game) {
        game.seats.forEach(getSession()::persist);
    }

    Map<UUID, Progress> progress(Collection<UUID> ids) {
        return getSession()
                .createNativeQuery(
                        "select public_id, version, status = 'FINISHED' from game where public_id = any(?1)",
                        Object[].class)
                .setParameter(1, ids.toArray(UUID[]::new))
                .getResultList()
                .stream()
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> new Progress((Long) row[1], (Boolean) row[2])));
    }

    static @Nullable Player player(@Nullable Long rowId, @Nullable UUID id, @Nullable String name) {
        return rowId == null || id == null ? null : new Player(rowId, id, name);
    }

    private GameCodec codec(String type) {
        return requireNonNull(codecs.get(type), type);
    }
}
