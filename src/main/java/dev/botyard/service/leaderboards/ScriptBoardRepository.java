package dev.botyard.service.leaderboards;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tables of one {@link LeaderboardGame}: its draws of seeds, its entries, and each entry's score on each draw. */
final class ScriptBoardRepository implements SqlRepository {
    record Draw(long id, String seed) {}

    record Script(long playerRowId, String source) {}

    record Entry(
            String source,
            Instant enteredAt,
            @Nullable String score,
            boolean failed,
            boolean scoring,
            Instant now,
            int enteredToday) {}

    private final String type;

    ScriptBoardRepository(String type) {
        this.type = type;
    }

    Leaderboard<Score> leaderboard() {
        return new Leaderboard<>(own("$_standing"), "b.score", Score.class);
    }

    /** The draws, which stay as they are until the commit. The listed one is last. */
    List<Draw> holdDraws() {
        return draws("row share");
    }

    /** As {@link #holdDraws}, for whoever changes them: no script is entered meanwhile. Readers are not held up. */
    List<Draw> lockDraws() {
        return draws("exclusive");
    }

    void addDraw(String seed) {
        execute(own("insert into $_draw (seed, listed) values (?1, false)"), seed);
    }

    /** Lists the other draw in place of this one. Returns the evaluations that were under way on it. */
    List<Long> retire(Draw draw) {
        List<Long> underWay = rows(
                Long.class,
                own("delete from $_score where draw_id = ?1 and evaluation_id is not null returning evaluation_id"),
                draw.id());
        execute(own("delete from $_draw where id = ?1"), draw.id());
        execute(own("update $_draw set listed = true"));
        return underWay;
    }

    Optional<Entry> entryOf(Player player) {
        return firstRow(Entry.class, own("""
                select source, entered_at, score, failed, evaluation_id is not null as scoring, now() as now,
                    case when entered_at >= date_trunc('day', now(), 'UTC') then entries_that_day else 0 end as today
                from $_entry join $_standing using (player_id) where player_id = ?1"""), player.rowId());
    }

    void saveEntry(Player player, String source, int enteredToday) {
        execute(own("""
                insert into $_entry (player_id, source, entered_at, entries_that_day) values (?1, ?2, now(), ?3)
                on conflict (player_id) do update
                set source = excluded.source, entered_at = now(), entries_that_day = excluded.entries_that_day"""), player.rowId(), source, enteredToday);
    }

    /** Returns the evaluations that were under way for it. */
    List<Long> removeEntry(Player player) {
        List<Long> evaluations = rows(
                Long.class, own("delete from $_score where player_id = ?1 returning evaluation_id"), player.rowId());
        execute(own("delete from $_entry where player_id = ?1"), player.rowId());
        return evaluations.stream().filter(Objects::nonNull).toList();
    }

    /** Locks the player's score on this draw, and returns the evaluation that is under way for it. */
    Optional<Long> lockScore(Draw draw, long playerRowId) {
        return rows(
                        Long.class,
                        own("select evaluation_id from $_score where player_id = ?1 and draw_id = ?2 for update"),
                        playerRowId,
                        draw.id())
                .stream()
                .filter(Objects::nonNull)
                .findFirst();
    }

    void awaitScore(Draw draw, long playerRowId, long evaluationId) {
        execute(own("""
                insert into $_score (player_id, draw_id, evaluation_id) values (?1, ?2, ?3)
                on conflict (player_id, draw_id) do update set evaluation_id = excluded.evaluation_id, failed = false"""), playerRowId, draw.id(), evaluationId);
    }

    /** Like the next, returns the player who awaited it. */
    Optional<Long> saveScore(long evaluationId, Score score) {
        return firstRow(
                Long.class, own("""
                update $_score set evaluation_id = null, score = ?2, sort_key = ?3
                where evaluation_id = ?1 returning player_id"""), evaluationId, StoredJson.write(score), -Math.round(score.mean() * score.games()));
    }

    Optional<Long> saveFailure(long evaluationId) {
        return firstRow(
                Long.class,
                own(
                        "update $_score set evaluation_id = null, failed = true where evaluation_id = ?1 returning player_id"),
                evaluationId);
    }

    long countUnderWay(Draw draw) {
        return row(
                Long.class,
                own("select count(*) from $_score where draw_id = ?1 and evaluation_id is not null"),
                draw.id());
    }

    /** Entries whose scoring on this draw has not begun. */
    List<Script> unscored(Draw draw, long most) {
        return rows(Script.class, own("""
                select player_id, source from $_entry e
                where not exists (select from $_score where player_id = e.player_id and draw_id = ?1)
                limit ?2"""), draw.id(), most);
    }

    /**
     * Whether listing this draw would drop anyone off the board, or back to a script that they have replaced. Newcomers
     * are not waited for, or a stream of them could hold it for ever.
     */
    boolean awaitsListedEntries(Draw draw) {
        return row(Boolean.class, own("""
                select exists (
                    select from $_score s join $_standing listed using (player_id)
                    where s.draw_id = ?1 and s.evaluation_id is not null and listed.score is not null
                        and (s.score is null or listed.evaluation_id is null))"""), draw.id());
    }

    private List<Draw> draws(String lockMode) {
        // A lock on rows would not hold back a draw that is being added.
        execute(own("lock table $_draw in " + lockMode + " mode"));
        return rows(Draw.class, own("select id, seed from $_draw order by listed"));
    }

    /** A {@code $} stands for the type of game. */
    private String own(String sql) {
        return sql.replace("$", type);
    }
}
