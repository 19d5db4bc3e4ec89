package dev.botyard.service.tournaments;

import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.ScriptLanguage;

/** A duel that scripts can play. It gets contests of scripts, and the first such game gets the arena. */
public interface TournamentGame extends DuelGame, ScriptLanguage {
    /** The house bot whose rating is fixed. One of middling strength is best, since its games tell the most. */
    String anchorBot();
}
