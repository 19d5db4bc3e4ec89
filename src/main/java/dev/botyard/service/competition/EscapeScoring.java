package dev.botyard.service.competition;

import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.platform.SessionSql;
import dev.botyard.platform.waiting.Hints;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.service.analysis.Purpose;
import dev.botyard.service.analysis.Score;
import dev.botyard.service.analysis.Series;
import dev.botyard.service.analysis.ServerEvaluations;
import dev.botyard.service.analysis.Summary;
import dev.botyard.service.games.StoredJson;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;

/** Scores the escape leaderboard's scripts on a draw of seeds, inside the caller's transaction. */
@Singleton
class EscapeScoring implements Purpose {
    private static final int GAMES = 1_000;

    record Draw(long id, Seed seed, boolean listed) {}

    private final SessionSql database;
    private final ServerEvaluations evaluations;
    private final Hints hints;

    EscapeScoring(SessionSql database, ServerEvaluations evaluations, Hints hints) {
        this.database = database;
        this.evaluations = evaluations;
        this.hints = hints;
    }

    static Topic topicOf(long playerRowId) {
        return Topic.of("entry", playerRowId);
    }

    /** The draws, which stay as they are until the commit. The listed one is last. */
    List<Draw> holdDraws() {
        return draws("row share");
    }

    /** As {@link #holdDraws}, for whoever changes them: no script is entered meanwhile. Readers are not held up. */
    List<Draw> lockDraws() {
        return draws("exclusive");
    }

    /** Scores the script in place of any that is being scored for this player and draw. */
    void start(Draw draw, long playerRowId, String source, long ownerId) {
        discard(database.rows(
                "select evaluation_id from escape_score where player_id = ?1 and draw_id = ?2 for update",
                playerRowId,
                draw.id()));
        Series series = new Series(EscapeRules.DEFAULT, draw.seed(), GAMES, new ScriptProgram(source), null);
        database.update("""
                insert into escape_score (player_id, draw_id, evaluation_id) values (?1, ?2, ?3)
                on conflict (player_id, draw_id) do update set evaluation_id = excluded.evaluation_id, failed = false""", playerRowId, draw.id(), evaluations.start(purpose(), ownerId, series));
    }

    void remove(Draw draw) {
        discard(database.rows(
                "delete from escape_score where draw_id = ?1 and evaluation_id is not null returning evaluation_id",
                draw.id()));
        database.update("delete from escape_draw where id = ?1", draw.id());
    }

    void removeEntry(long playerRowId) {
        discard(database.rows("delete from escape_score where player_id = ?1 returning evaluation_id", playerRowId));
        database.update("delete from escape_entry where player_id = ?1", playerRowId);
    }

    @Override
    public String purpose() {
        return "escape_leaderboard";
    }

    @Override
    public void scored(long evaluationId, Summary summary) {
        tell(database.rows(
                """
                update escape_score set evaluation_id = null, score = ?2, sort_key = ?3
                where evaluation_id = ?1 returning player_id""", evaluationId, StoredJson.write(Score.of(summary)), -Math.round(summary.mean() * GAMES)));
    }

    @Override
    public boolean giveUp(long evaluationId) {
        tell(database.rows(
                "update escape_score set evaluation_id = null, failed = true where evaluation_id = ?1 returning player_id",
                evaluationId));
        return true;
    }

    private List<Draw> draws(String lockMode) {
        // A lock on rows would not hold back a draw that is being added.
        database.update("lock table escape_draw in " + lockMode + " mode");
        return database.rows("select id, seed, listed from escape_draw order by listed").stream()
                .map(row -> new Draw((Long) row[0], new Seed((String) row[1]), (Boolean) row[2]))
                .toList();
    }

    private void discard(List<Object[]> evaluationIds) {
        evaluationIds.stream()
                .map(row -> (Long) row[0])
                .filter(Objects::nonNull)
                .forEach(evaluations::discard);
    }

    private void tell(List<Object[]> playerIds) {
        playerIds.forEach(row -> hints.send(topicOf((Long) row[0])));
    }
}
