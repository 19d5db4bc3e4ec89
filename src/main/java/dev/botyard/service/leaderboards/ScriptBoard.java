package dev.botyard.service.leaderboards;

import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.players.Player;
import org.jspecify.annotations.Nullable;

/**
 * A leaderboard that players enter scripts on. Entries, their daily limit and the weekly draw of secret seeds are the
 * same for all, in the tables {@code <name>_entry} and {@code <name>_draw}. A board decides how a script is measured on a
 * draw. Its methods run in the caller's transaction, which holds the draws if anything changes.
 *
 * @param <T> what an author is told of their entry
 */
public interface ScriptBoard<T> {
    /** How many entries a redraw starts at once: enough to keep many instances busy, few enough for a short transaction. */
    int AT_ONCE = 100;

    record Draw(long id, String seed) {}

    record Script(long playerRowId, String source) {}

    record Outcome<T>(
            LeaderboardEntry.Status status, @Nullable T result) {}

    /** As in its path. */
    String name();

    ScriptLanguage game();

    /** Measures the script in place of the player's last, which keeps its place meanwhile. */
    void start(Draw draw, Script script, long ownerId);

    /** On the listed draw, for a player who has an entry. */
    Outcome<T> outcomeOf(Player player);

    /** Removes all that was measured of the player's script. */
    void withdraw(Player player);

    /** Starts more entries on the next draw, and returns whether it is ready to be listed. */
    boolean catchUp(Draw next);

    /** Drops the listed draw's results, as the next takes its place. */
    void retire(Draw draw);
}
