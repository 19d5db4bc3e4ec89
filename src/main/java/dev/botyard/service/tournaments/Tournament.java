package dev.botyard.service.tournaments;

import dev.botyard.platform.Refusal;
import dev.botyard.service.play.GameModules;
import org.jspecify.annotations.Nullable;

/** A row of {@code tournament}. */
record Tournament(
        long id, String seed, @Nullable Long contestId, String type, String rules, int games, boolean complete) {
    TournamentGame gameIn(GameModules modules) {
        return modules.find(TournamentGame.class, type)
                .orElseThrow(() -> Refusal.busy("This tournament is for an instance of a newer release."));
    }
}
