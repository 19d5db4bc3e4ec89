package dev.botyard.service.leaderboards;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.littlepython.Script;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.evaluations.ScriptScoring;
import dev.botyard.service.leaderboards.ScriptBoard.Draw;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.play.turns.Outcome;
import dev.botyard.service.players.Player;
import java.util.List;

/** The board of a game for one, which ranks scripts by their mean score. */
final class MeanBoard implements ScriptBoard<Score> {
    private final LeaderboardGame game;
    private final LeaderboardScores scores;
    private final ScriptScoring scoring;
    private final ScoreRepository repository;

    MeanBoard(LeaderboardGame game, LeaderboardScores scores, ScriptScoring scoring) {
        this.game = game;
        this.scores = scores;
        this.scoring = scoring;
        this.repository = new ScoreRepository(game.type());
    }

    @Override
    public String name() {
        return game.type();
    }

    @Override
    public ScriptLanguage game() {
        return game;
    }

    @Override
    public void start(Draw draw, Script script, long ownerId) {
        scores.start(game, draw, script, ownerId);
    }

    @Override
    public Outcome<Score> outcomeOf(Player player) {
        ScoreRepository.Listed row = repository.listedOf(player).orElseThrow(LeaderboardEntries::noEntry);
        if (row.scoring() || row.failed()) {
            return new Outcome<>(
                    row.scoring() ? LeaderboardEntry.Status.SCORING : LeaderboardEntry.Status.FAILED, null);
        }
        return new Outcome<>(LeaderboardEntry.Status.SCORED, StoredJson.read(requireNonNull(row.score()), Score.class));
    }

    @Override
    public void withdraw(Player player) {
        repository.removeAllOf(player).forEach(scoring::discard);
    }

    @Override
    public boolean catchUp(Draw next) {
        long room = Math.max(0, AT_ONCE - repository.countUnderWay(next));
        List<Script> unscored = repository.unscored(next, room + 1);
        unscored.stream().limit(room).forEach(script -> start(next, script, Jobs.SERVER));
        return unscored.isEmpty() && !repository.awaitsListedEntries(next);
    }

    @Override
    public void retire(Draw draw) {
        repository.removeUnderWay(draw).forEach(scoring::discard);
    }
}
