package dev.botyard.http.play;

import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Ids;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.Slot;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads the ids and numbers in a game's paths. */
public final class GamePaths {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

    private GamePaths() {}

    public static UUID game(String id) {
        return Ids.parse(id).orElseThrow(Refusals::noSuchGame);
    }

    static int turn(String turn) {
        return number(turn, "turn");
    }

    static int seat(String seat) {
        return number(seat, "seat");
    }

    static Slot slot(String id, String turn, String seat) {
        return new Slot(game(id), turn(turn), seat(seat));
    }

    private static int number(String text, String what) {
        if (!NUMBER.matcher(text).matches()) {
            throw Refusal.notFound(
                    what + "_not_found",
                    "There is no " + what + " " + Spelling.quote(text) + ". A " + what + " is named by its number.");
        }
        return Integer.parseInt(text);
    }
}
