package dev.botyard.service.leaderboards;

import dev.botyard.service.evaluations.Score;
import dev.botyard.service.evaluations.ScriptScoring;
import dev.botyard.service.play.GameModules;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** The leaderboards of scripts that this server has. */
@Singleton
public class ScriptBoards {
    private final GameModules modules;
    private final LeaderboardScores scores;
    private final ScriptScoring scoring;
    private final Arena arena;

    ScriptBoards(GameModules modules, LeaderboardScores scores, ScriptScoring scoring, Arena arena) {
        this.modules = modules;
        this.scores = scores;
        this.scoring = scoring;
        this.arena = arena;
    }

    public List<ScriptBoard<?>> all() {
        List<ScriptBoard<?>> all = new ArrayList<>(List.of(arena));
        modules.with(LeaderboardGame.class).forEach(game -> all.add(of(game)));
        return all;
    }

    public ScriptBoard<Score> of(LeaderboardGame game) {
        return new MeanBoard(game, scores, scoring);
    }
}
