package dev.botyard.http.contests;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Rules;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.RulesRequest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestOptions;
import dev.botyard.service.contests.NewContest;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.tournaments.TournamentGame;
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
        @Nullable Boolean openScripts,
        @Nullable String classId) {

    NewContest read(GameModules modules, ContestFormats formats, int usualDuels) {
        GameModule game = modules.of(Inputs.oneOf(formats.types(), Inputs.required(type, "/type"), "/type"));
        ContestChangeRequest shared = new ContestChangeRequest(
                Inputs.required(name, "/name"),
                closesAt,
                null,
                requireNonNullElse(joinByCode, true),
                setups,
                format,
                rounds);
        Members.refuseOthers(setups, game);
        if (game instanceof DuelGame duel) {
            return shared.asksForScripts() ? ofScripts(duel, shared, usualDuels) : ofDuels(duel, shared);
        }
        return scored(game, shared);
    }

    private NewContest ofDuels(DuelGame duel, ContestChangeRequest shared) {
        if (duel instanceof TournamentGame && (games != null || openScripts != null)) {
            String member = games != null ? "games" : "openScripts";
            throw new InvalidInput("/" + member, "wrong_member", "`" + member + "` needs the `format` `scripts`.");
        }
        Members.refuse("games", games, duel);
        Members.refuse("openScripts", openScripts, duel);
        return new NewContest(
                duel.type(), shared.readWith(Map.of(duel.type(), shared.timedRules(duel))), botsOf(duel), 0, false);
    }

    private NewContest ofScripts(DuelGame duel, ContestChangeRequest shared, int usualDuels) {
        if (!(duel instanceof TournamentGame)) {
            throw new InvalidInput("/format", "wrong_member", duel.name() + " has no scripts.");
        }
        if (games != null && Inputs.inRange(games, NewContest.FEWEST_DUELS, NewContest.MOST_DUELS, "/games") % 2 != 0) {
            throw new InvalidInput("/games", "out_of_range", "`games` must be even, since they are played in pairs.");
        }
        ContestOptions options = shared.readWith(Map.of(duel.type(), RulesRequest.of(setups, duel)));
        return new NewContest(
                duel.type(),
                options,
                botsOf(duel),
                requireNonNullElse(games, usualDuels),
                Boolean.TRUE.equals(openScripts));
    }

    private List<String> botsOf(DuelGame duel) {
        return Members.each(bots, "/bots", bot -> Inputs.oneOf(duel.game().houseBots(), bot, ""));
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
