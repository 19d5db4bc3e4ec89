package dev.botyard.http.contests;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.Rules;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.RulesRequest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.NewContest;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/contests}. */
@JsonPropertyOrder({"name", "type", "closesAt", "joinByCode", "setups"
}) // As the fingerprints of stored receipts have it.
record ContestRequest(
        @Nullable String name,
        @Nullable String type,
        @Nullable String closesAt,
        @Nullable Boolean joinByCode,
        @ModuleMembers(ModuleMembers.Part.RULES) Map<String, RulesRequest> setups,
        @Nullable String format,
        @Nullable Integer rounds,
        @Nullable List<String> bots,
        @Nullable Integer games,
        @Nullable Boolean openScripts) {

    NewContest read(GameModules modules, ContestFormats formats) {
        GameModule game = modules.of(Inputs.oneOf(formats.types(), Inputs.required(type, "/type"), "/type"));
        ContestChangeRequest shared = new ContestChangeRequest(
                Inputs.required(name, "/name"), closesAt, requireNonNullElse(joinByCode, true), setups, format, rounds);
        Members.refuseOthers(setups, game);
        return game instanceof DuelGame duel ? ofDuels(duel, shared) : scored(game, shared);
    }

    private NewContest ofDuels(DuelGame duel, ContestChangeRequest shared) {
        Members.refuse("games", games, duel);
        Members.refuse("openScripts", openScripts, duel);
        List<String> taking =
                Members.each(bots, "/bots", bot -> Inputs.oneOf(duel.game().houseBots(), bot, ""));
        return new NewContest(
                duel.type(), shared.readWith(Map.of(duel.type(), shared.timedRules(duel))), taking, 0, false);
    }

    private NewContest scored(GameModule game, ContestChangeRequest shared) {
        Members.refuse("format", format, game);
        Members.refuse("rounds", rounds, game);
        Members.refuse("bots", bots == null || bots.isEmpty() ? null : bots, game);
        Map<String, Rules> rules = Map.of(game.type(), RulesRequest.of(setups, game));
        int seeds = Inputs.inRange(
                requireNonNullElse(games, NewContest.USUAL_GAMES),
                NewContest.FEWEST_GAMES,
                NewContest.MOST_GAMES,
                "/games");
        return new NewContest(game.type(), shared.readWith(rules), List.of(), seeds, Boolean.TRUE.equals(openScripts));
    }
}
