package dev.botyard.faults;

import java.util.List;
import java.util.Random;

/** The kinds of game that the fault test's clients play. Only duels have a clock. */
enum Format {
    DUEL(2, false),
    TIMED_DUEL(2, true),
    BOT_DUEL(1, false),
    TIMED_BOT_DUEL(1, true),
    /** Created and left alone, so that only the instances' clocks can finish it. */
    UNATTENDED_DUEL(0, true),
    ESCAPE(1, false);

    static final int TURN_SECONDS = 1;

    private static final List<String> OPS = List.of("forward", "forward", "mine", "mine", "left", "right", "place");
    private static final List<String> MOVES = List.of("x_dir", "y_dir", "teleport", "north", "west");

    /** The seats that clients play, from seat 0. */
    final int players;

    final boolean timed;

    Format(int players, boolean timed) {
        this.players = players;
        this.timed = timed;
    }

    String request(String seed, String firstSeat) {
        if (this == ESCAPE) {
            return """
                    {"type": "escape", "seed": "%s", "seats": [{"player": "%s"}],
                     "escape": {"rules": {"turnLimit": 8}}}""".formatted(seed, firstSeat);
        }
        return """
                {"type": "mining", "seed": "%s", "seats": [{"player": "%s"}, %s],
                 "mining": {"rules": {"turnSeconds": %d, "turnLimit": 5},
                            "board": ["..gcs..", "?s.#.s?", "..scg.."],
                            "robots": [{"x": 0, "y": 0, "facing": "east"}, {"x": 6, "y": 2, "facing": "west"}]}}""".formatted(seed, firstSeat, players == 2 ? "{}" : "{\"bot\": \"greedy\"}", timed ? TURN_SECONDS : 0);
    }

    /** A script counts its runs, so that one run too many shows in the position. */
    String program(Random chance) {
        return this == ESCAPE
                ? "runs = runs + 1; luck = rand; move = " + pick(MOVES, chance)
                : String.join("; ", pick(OPS, chance), pick(OPS, chance), pick(OPS, chance), pick(OPS, chance));
    }

    private static String pick(List<String> words, Random chance) {
        return words.get(chance.nextInt(words.size()));
    }
}
