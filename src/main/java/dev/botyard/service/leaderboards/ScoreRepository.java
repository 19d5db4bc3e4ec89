package dev.botyard.service.leaderboards;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.leaderboards.ScriptBoard.Draw;
import dev.botyard.service.leaderboards.ScriptBoard.Script;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The score of each entry on each draw, in one {@link LeaderboardGame}. */
final class ScoreRepository implements SqlRepository {
    record Listed(@Nullable String score, boolean failed, boolean scoring) {}

    private final String type;

    ScoreRepository(String type) {
        this.type = type;
    }

    Leaderboard<Score> leaderboard() {
        return new Leaderboard<>(own("$_standing"), "b.score", Score.class);
    }

    Optional<Listed> listedOf(Player player) {
        return firstRow(
                Listed.class,
                own("select score, failed, evaluation_id is not null from $_standing where player_id = ?1"),
                player.rowId());
    }

    /** Like the next, returns the evaluations that were under way. */
    List<Long> removeUnderWay(Draw draw) {
        return rows(
                Long.class,
                own("delete from $_score where draw_id = ?1 and evaluation_id is not null returning evaluation_id"),
                draw.id());
    }

    List<Long> removeAllOf(Player player) {
        List<Long> evaluations = rows(
                Long.class, own("delete from $_score where player_id = ?1 returning evaluation_id"), player.rowId());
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

    /** A {@code $} stands for the type of game. */
    private String own(String sql) {
        return sql.replace("$", type);
    }
}
