package dev.botyard.service.tournaments;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.play.StoredJson;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Singleton
class ContenderRepository implements SqlRepository {
    /** An entry is overdue in time to be listed within a minute. */
    private static final String CONTENDERS = """
            select id, player_id, bot, lot, owner_id, rated, entered_at < now() - interval '40 seconds'
            from contender where\s""";

    private static final String RESULTS = "select player_id, bot, rated, strength, conduct from contender where ";

    record Result(
            @Nullable Long playerId,
            @Nullable String bot,
            boolean rated,
            @Nullable String strength,
            @Nullable String conduct) {}

    record Script(@Nullable String source, @Nullable String conduct) {}

    /** Oldest first, and so the house bots before all scripts. */
    List<Contender> all(Tournament tournament) {
        return rows(Contender.class, CONTENDERS + "tournament_id = ?1 order by id", tournament.id());
    }

    Optional<Contender> withId(long id) {
        return firstRow(Contender.class, CONTENDERS + "id = ?1", id);
    }

    Optional<Script> scriptOf(long id) {
        return firstRow(Script.class, "select source, conduct from contender where id = ?1", id);
    }

    /** Empty for a blocked player. */
    Optional<String> sourceOf(Tournament tournament, UUID player) {
        return firstRow(String.class, """
                select source from contender c join player p on p.id = player_id
                where tournament_id = ?1 and public_id = ?2 and blocked_at is null and deleted_at is null""", tournament.id(), player);
    }

    List<Result> results(Tournament tournament) {
        return rows(Result.class, RESULTS + "tournament_id = ?1", tournament.id());
    }

    Optional<Result> resultOf(Tournament tournament, long playerRowId) {
        return firstRow(Result.class, RESULTS + "tournament_id = ?1 and player_id = ?2", tournament.id(), playerRowId);
    }

    void addBot(Tournament tournament, String bot, long ownerId) {
        execute(
                "insert into contender (tournament_id, bot, lot, owner_id) values (?1, ?2, '', ?3)",
                tournament.id(),
                bot,
                ownerId);
    }

    /** The version before goes with its games, and leaves its rating to keep the player's place. */
    void replace(Tournament tournament, long playerRowId, String source, long ownerId) {
        execute("""
                with before as (delete from contender where tournament_id = ?1 and player_id = ?2 returning strength, sort_key)
                insert into contender (tournament_id, player_id, source, lot, owner_id, strength, sort_key)
                select ?1, ?2, ?3, ?4, ?5, (select strength from before), (select sort_key from before)""", tournament.id(), playerRowId, source, Schedule.lotOf(tournament.seed(), source), ownerId);
    }

    void move(Tournament tournament, long fromRowId, long toRowId) {
        execute(
                "update contender set player_id = ?3 where tournament_id = ?1 and player_id = ?2",
                tournament.id(),
                fromRowId,
                toRowId);
    }

    /** Returns whether any took part. */
    boolean remove(Tournament tournament, List<Long> playerRowIds) {
        return execute(
                        "delete from contender where tournament_id = ?1 and player_id = any(?2)",
                        tournament.id(),
                        playerRowIds.toArray(Long[]::new))
                > 0;
    }

    void saveConduct(long id, Conduct conduct) {
        execute("update contender set conduct = ?2 where id = ?1", id, StoredJson.write(conduct));
    }

    void markRated(List<Long> ids) {
        execute("update contender set rated = true where id = any(?1)", (Object) ids.toArray(Long[]::new));
    }

    void saveStrengths(Map<Long, Strength> byId) {
        execute(
                """
                update contender c set strength = fit.strength, sort_key = fit.sort_key
                from unnest(?1, ?2, ?3) fit (id, strength, sort_key)
                where c.id = fit.id and c.strength is distinct from fit.strength""",
                byId.keySet().toArray(Long[]::new),
                byId.values().stream().map(StoredJson::write).toArray(String[]::new),
                byId.values().stream().map(Strength::sortKey).toArray(Long[]::new));
    }
}
