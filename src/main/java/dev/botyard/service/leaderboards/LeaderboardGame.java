package dev.botyard.service.leaderboards;

import dev.botyard.service.play.ScriptedGame;

/**
 * A game whose players' scripts are ranked. A migration must give it the tables {@code <type>_draw}, {@code _entry} and
 * {@code _score}, the view {@code _standing}, a first draw and the job that redraws it, as V6 does.
 */
public interface LeaderboardGame extends ScriptedGame {}
