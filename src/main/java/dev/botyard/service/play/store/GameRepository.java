package dev.botyard.service.play.store;

import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.platform.db.Sql;
import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.GameSettings;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Metadata;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.players.Player;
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
public class GameRepository implements PanacheRepositoryBase<GameRow, Long>, SqlRepository {
    /**
     * For the rest of the transaction. Left to choose, PostgreSQL keeps its estimate from before the tables were first
     * analysed, and then plans the join on every call, which takes three times as long as running it.
     */
    private static final String REUSE_PLANS = "select set_config('plan_cache_mode', 'force_generic_plan', true)";

    private static final String LOCK = REUSE_PLANS + " from game where public_id = ? for no key update";

    /** Ids grow with time, so the scan ends at the first game that is too young, and needs no index of its own. */
    private static final String REMOVE_FINISHED = """
            with cutoff as (select now() - ?1 * interval '1 second' as time)
            delete from game where id in (
                select id from game
                where status = 'FINISHED' and finished_at < (table cutoff) and id < coalesce(
                    (select id from game where created_at >= (table cutoff) order by id limit 1), 9223372036854775807)
                order by id limit ?2 for update skip locked)""";

    public record Progress(UUID id, long version, boolean finished) {}

    private final GameModules modules;
    private final Duration abandonAfter;
    private final RecentPositions recent = new RecentPositions();
    private final Sql sql;
    private final FeedWriter feed;

    GameRepository(GameModules modules, GameSettings settings, Sql sql, FeedWriter feed) {
        this.sql = sql;
        this.modules = modules;
        this.feed = feed;
        this.abandonAfter = settings.abandonAfter();
    }

    /** Takes the row's lock alone, then reads: a locking join would keep the seats it saw before it waited. */
    public StoredGame lock(UUID id) {
        return one(Sql.of(LOCK, id).then(GameLoader.ONE, id));
    }

    /** Needs no transaction. */
    public StoredGame read(UUID id) {
        return one(Sql.of(REUSE_PLANS).then(GameLoader.ONE, id));
    }

    /** Those of the games that exist, in no order. */
    public List<GameState> states(Collection<UUID> ids) {
        return sql
                .query(Sql.of(GameLoader.MANY, (Object) ids.toArray(UUID[]::new)), new GameLoader(this::open))
                .stream()
                .map(StoredGame::state)
                .toList();
    }

    /** Stores what has been done to a locked game since the writer was made. If that is its transaction's last step, it may commit too. */
    public void store(GameWriter writer, boolean last) {
        feed.send(writer.changes(), writer.game, writer.statusAsRead, last ? sql::finishWith : sql::update);
    }

    private StoredGame one(Sql.Pipeline query) {
        List<StoredGame> games = sql.query(query, new GameLoader(this::open));
        if (games.isEmpty()) {
            throw Refusals.noSuchGame();
        }
        return games.get(0);
    }

    private StoredGame open(GameRow row, Instant now) {
        RequestMemory.expect(RequestMemory.Use.POSITION, row.position.length());
        return new StoredGame(row, modules.of(row.type), now, abandonAfter, recent);
    }

    /** A waiting game that has no seats yet, and no row id until it is inserted. */
    public StoredGame create(NewGame game, Player host, @Nullable Competition competition) {

        Instant now = now();
        return open(new GameRow(game, host, competition, game.module().codec().writePosition(game.start()), now), now);
    }

    public void insert(StoredGame game) {
        persist(game.row);
        for (SeatRow seat : game.seats) {
            seat.id = new SeatRow.Key(game.row.id, seat.number());
            getSession().persist(seat);
        }
        flush();
        // The start is kept whole, so that a replay can run the scripts again.
        Sql.Pipeline rest = Sql.of(
                "insert into checkpoint (game_id, turn, position) values (?, ?, ?)",
                game.row.id,
                game.row.firstTurn,
                game.row.position);
        game.addedToHistory(game.row.position);
        Metadata.read(game.row.metadata)
                .pairs()
                .forEach((key, value) -> rest.then(
                        "insert into game_metadata (host_id, key, value, game_id) values (?, ?, ?, ?)",
                        game.row.hostId,
                        key,
                        value,
                        game.row.id));
        feed.sendForNewGame(rest, game);
    }

    public Map<UUID, Progress> progress(Collection<UUID> ids) {
        return rows(
                        Progress.class,
                        "select public_id, version, status = 'FINISHED' from game where public_id = any(?1)",
                        (Object) ids.toArray(UUID[]::new))
                .stream()
                .collect(Collectors.toMap(Progress::id, progress -> progress));
    }

    int removeFinished(Duration age, int most) {
        return execute(REMOVE_FINISHED, age.toSeconds(), most);
    }

    public static @Nullable Player player(@Nullable Long rowId, @Nullable UUID id, @Nullable String name) {
        return rowId == null || id == null ? null : new Player(rowId, id, name);
    }
}
