package dev.botyard.http.games;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.platform.Secrets;
import org.jspecify.annotations.Nullable;

/** The game that a request names, with the member that sets it up. Faults point from the whole request. */
public record GameChoice<R>(
        GameAdapter<R> adapter, @Nullable R member) {
    /** Where play begins, and whether the request brought its own seed, position or rules. */
    public record Opening(Seed seed, Position position, boolean custom) {}

    public Rules rules() {
        return InvalidInput.within(pointer(), () -> adapter.rules(member));
    }

    public Opening open(@Nullable String givenSeed, @Nullable Integer givenTurn, boolean simulation) {
        Seed seed = seed(givenSeed);
        Rules rules = rules();
        int turn = Inputs.inRange(requireNonNullElse(givenTurn, 1), 1, rules.turnLimit(), "/turn");
        GameAdapter.Start start =
                InvalidInput.within(pointer(), () -> adapter.start(member, rules, turn, seed, simulation));
        boolean custom = givenSeed != null || turn != 1 || start.given() || !rules.equals(adapter.rules(null));
        return new Opening(seed, start.position(), custom);
    }

    private String pointer() {
        return "/" + adapter.game().type();
    }

    /** The request's seed, or a new one. */
    public static Seed seed(@Nullable String text) {
        if (text == null) {
            return new Seed(Secrets.randomHex(128));
        }
        if (text.isEmpty() || text.codePointCount(0, text.length()) > Seed.MAX_LENGTH) {
            throw new InvalidInput(
                    "/seed", "out_of_range", "`seed` must have 1 to " + Seed.MAX_LENGTH + " characters.");
        }
        return new Seed(text);
    }
}
