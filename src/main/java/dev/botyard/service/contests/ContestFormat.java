package dev.botyard.service.contests;

import dev.botyard.engine.Rules;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to hold a contest, as a bean. Its methods run in a transaction, and those that change a contest hold its lock. */
public interface ContestFormat {
    /** The games with this capability get contests of this format. */
    Class<? extends GameModule> capability();

    /** True of the format that an organiser asks for as {@code scripts}, in place of the game's usual one. */
    default boolean ratesScripts() {
        return false;
    }

    /** Does what is due in a contest that is running or closing, and returns whether there may be more at once. */
    boolean advance(ContestRow contest);

    Contest.Progress progress(ContestRow contest, Rules rules, int entrants, Instant now);

    ContestStandings.Sheet standings(ContestRow contest, List<EntrantRow> takingPart);

    /** The format's own work that keeps failing, if any. */
    Contest.@Nullable Stall stall(ContestRow contest);

    /** Called once, as the contest closes. */
    default void close(ContestRow contest) {}

    /** Hands what the format keeps under the entrant's present account to the one that is about to take their place. */
    default void move(ContestRow contest, EntrantRow entrant, Player to) {}

    /** Drops any work that is under way for these entrants. */
    default void stop(ContestRow contest, List<EntrantRow> entrants) {}
}
