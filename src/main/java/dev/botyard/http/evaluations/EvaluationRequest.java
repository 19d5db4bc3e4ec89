package dev.botyard.http.evaluations;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.adapter.RulesRequest;
import dev.botyard.service.batches.EvaluatedGame;
import dev.botyard.service.evaluations.EvaluationPlan;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/evaluations}. */
record EvaluationRequest(
        @Nullable String type,
        @Nullable ProgramJson program,
        @Nullable ProgramJson baseline,
        @Nullable ProgramJson opponent,
        @Nullable Integer games,
        @Nullable String seed,

        @ModuleMembers(value = ModuleMembers.Part.RULES, of = EvaluatedGame.class)
        Map<String, RulesRequest> setups) {

    EvaluationPlan read(GameModules modules, Player player, Reviewer reviewer) {
        EvaluatedGame game = modules.named(EvaluatedGame.class, type);
        Members.refuseOthers(setups, game);
        int seats = game.game().seats();
        if (seats == 1) {
            Members.refuse("opponent", opponent, game);
        }
        int count = Inputs.inRange(Inputs.required(games, "/games"), 1, EvaluationPlan.MOST_GAMES, "/games");
        Seed first = seedWithRoomFor((count - 1) / seats);
        Rules rules = RulesRequest.of(setups, game);
        BiFunction<String, ProgramJson, Program> accept = (pointer, given) ->
                reviewer.accept(player, pointer, () -> given.sent().readWithBots(game), rules::reviewSubmission);
        return new EvaluationPlan(
                game,
                rules,
                first,
                count,
                accept.apply("/program", Inputs.required(program, "/program")),
                baseline == null ? null : accept.apply("/baseline", baseline),
                seats == 1 ? null : accept.apply("/opponent", Inputs.required(opponent, "/opponent")));
    }

    /** Every game's seed must be one that a simulation takes. */
    private Seed seedWithRoomFor(int lastNumber) {
        String suffix = EvaluationPlan.seedOfGame(new Seed(""), lastNumber).text();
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
