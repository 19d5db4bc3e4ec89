package dev.botyard.service.contests;

import java.util.List;

/** A checked request for a contest. Its options have a name and rules. */
public record NewContest(String type, ContestOptions options, List<String> bots, int games, boolean openScripts) {
    public static final int USUAL_GAMES = 1_000;

    /** With fewer, a mean would come close to showing a single game. */
    public static final int FEWEST_GAMES = 100;

    public static final int MOST_GAMES = 10_000;

    /** Like the next, against each opponent where scripts play each other. */
    public static final int FEWEST_DUELS = 10;

    public static final int MOST_DUELS = 1_000;
}
