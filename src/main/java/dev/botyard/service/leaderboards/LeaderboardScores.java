package dev.botyard.service.leaderboards;

import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.service.evaluations.ScoreListener;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.evaluations.ScriptScoring;
import jakarta.inject.Singleton;

/** Has a leaderboard's entries scored and stores the results, inside the caller's transaction. */
@Singleton
class LeaderboardScores implements ScoreListener {
    private static final int GAMES = 1_000;

    private final ScriptScoring scoring;
    private final ChangeNotifier notifier;

    LeaderboardScores(ScriptScoring scoring, ChangeNotifier notifier) {
        this.scoring = scoring;
        this.notifier = notifier;
    }

    /** Scores the script in place of any that is being scored for this player and draw. */
    void start(LeaderboardGame game, ScriptBoard.Draw draw, ScriptBoard.Script script, long ownerId) {
        ScoreRepository board = new ScoreRepository(game.type());
        board.lockScore(draw, script.playerRowId()).ifPresent(scoring::discard);
        ScriptScoring.Course course = new ScriptScoring.Course(game, game.defaultRules(), new Seed(draw.seed()), GAMES);
        board.awaitScore(draw, script.playerRowId(), scoring.start(this, course, script.source(), ownerId));
    }

    @Override
    public String purpose(String type) {
        return type + "_leaderboard";
    }

    @Override
    public void scored(String type, long evaluationId, ScriptResult result) {
        new ScoreRepository(type).saveScore(evaluationId, result.score()).ifPresent(this::tell);
    }

    @Override
    public boolean giveUp(String type, long evaluationId) {
        new ScoreRepository(type).saveFailure(evaluationId).ifPresent(this::tell);
        return true;
    }

    private void tell(long playerRowId) {
        notifier.send(LeaderboardEntries.topicOf(playerRowId));
    }
}
