package dev.botyard.http.adapter;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.Secrets;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The game that a request names, with the member that sets it up. Faults point from the whole request. */
public record GameChoice<R>(
        GameAdapter<R> adapter, @Nullable R member) {
    /** Where play begins, and whether the request brought its own seed, position or rules. */
    public record Opening(Seed seed, Position position, boolean custom) {}

    /** The game of this type, with its member among the request's. */
    public static GameChoice<?> of(GameModules modules, @Nullable String type, Map<String, Object> setups) {
        GameModule game = modules.named(GameModule.class, type);
        Members.refuseOthers(setups, game);
        return of(GameAdapter.of(game), setups.get(game.type()));
    }

    private static <R> GameChoice<R> of(GameAdapter<R> adapter, @Nullable Object member) {
        return new GameChoice<>(adapter, adapter.setupType().cast(member));
    }

    public Rules rules() {
        return RulesRequest.read(member == null ? null : adapter.rulesIn(member), adapter);
    }

    public Opening open(@Nullable String givenSeed, @Nullable Integer givenTurn, boolean simulation) {
        Seed seed = seed(givenSeed);
        Rules rules = rules();
        int turn = Inputs.inRange(requireNonNullElse(givenTurn, 1), 1, rules.turnLimit(), "/turn");
        GameAdapter.Start start =
                InvalidInput.within("/" + adapter.type(), () -> adapter.start(member, rules, turn, seed, simulation));
        boolean custom = givenSeed != null || turn != 1 || start.given() || !rules.equals(adapter.defaultRules());
        return new Opening(seed, start.position(), custom);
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
