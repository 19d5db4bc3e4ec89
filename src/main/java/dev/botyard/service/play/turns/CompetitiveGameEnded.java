package dev.botyard.service.play.turns;

import dev.botyard.service.play.Competition;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.lobby.CompetitiveGames;

/**
 * The CDI event by which ratings and contests hear of an ending, exactly once for each game. Observers run inside the
 * transaction that holds the game's lock: they open none of their own, and an exception undoes the ending.
 *
 * @param rowId the game's internal key, as {@link CompetitiveGames#start} gave it
 */
public record CompetitiveGameEnded(long rowId, Competition competition, GameSummary game) {}
