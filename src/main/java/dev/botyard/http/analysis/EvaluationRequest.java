package dev.botyard.http.analysis;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.http.adapter.ProgramRequest;
import dev.botyard.http.games.GameChoice;
import dev.botyard.http.games.GameTypes;
import dev.botyard.service.analysis.Series;
import dev.botyard.service.games.Reviewer;
import dev.botyard.service.players.Player;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/evaluations}. */
record EvaluationRequest(
        @Nullable String type,
        @Nullable ProgramRequest program,
        @Nullable ProgramRequest baseline,
        @Nullable Integer games,
        @Nullable String seed,
        @Nullable Setup escape) {
    /** No position: each game starts from its own seed. */
    record Setup(@Nullable Map<String, Object> rules) {}

    Series read(Player player, Reviewer reviewer) {
        String escapeType = Inputs.oneOf(List.of(Escape.GAME.type()), Inputs.required(type, "/type"), "/type");
        int count = Inputs.inRange(Inputs.required(games, "/games"), 1, Series.MOST_GAMES, "/games");
        Seed first = seedWithRoomFor(count);
        EscapeRules rules = rules();
        BiFunction<String, ProgramRequest, Program> accept = (pointer, given) -> reviewer.accept(
                player, pointer, () -> GameTypes.adapter(escapeType).program(given), rules::reviewSubmission);
        return new Series(
                rules,
                first,
                count,
                accept.apply("/program", Inputs.required(program, "/program")),
                baseline == null ? null : accept.apply("/baseline", baseline));
    }

    private EscapeRules rules() {
        Map<String, Object> given = escape == null ? null : escape.rules();
        return given == null ? EscapeRules.DEFAULT : InvalidInput.within("/escape/rules", () -> EscapeRules.of(given));
    }

    /** Every game's seed must be one that a simulation takes. */
    private Seed seedWithRoomFor(int count) {
        String suffix = Series.seedOfGame(new Seed(""), count - 1).text();
        int room = Seed.MAX_LENGTH - suffix.length();
        if (seed != null && seed.codePointCount(0, seed.length()) > room) {
            throw new InvalidInput(
                    "/seed",
                    "out_of_range",
                    "`seed` may have at most " + room + " characters, since the last game's seed adds `" + suffix
                            + "` and may have " + Seed.MAX_LENGTH + ".");
        }
        return GameChoice.seed(seed);
    }
}
