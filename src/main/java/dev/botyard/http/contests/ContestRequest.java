package dev.botyard.http.contests;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.mining.Mining;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.games.GameTypes;
import dev.botyard.service.contests.NewContest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/contests}. */
record ContestRequest(
        @Nullable String name,
        @Nullable String type,
        @Nullable String closesAt,
        @Nullable Boolean joinByCode,
        ContestChangeRequest.@Nullable Setup mining,
        @Nullable String format,
        @Nullable Integer rounds,
        @Nullable List<String> bots,
        ContestChangeRequest.@Nullable Setup escape,
        @Nullable Integer games,
        @Nullable Boolean openScripts) {

    NewContest read() {
        String chosen = Inputs.oneOf(GameTypes.NAMES, Inputs.required(type, "/type"), "/type");
        ContestChangeRequest shared = new ContestChangeRequest(
                Inputs.required(name, "/name"),
                closesAt,
                requireNonNullElse(joinByCode, true),
                requireNonNullElse(mining, ContestChangeRequest.Setup.USUAL),
                format,
                rounds);
        if (chosen.equals(Mining.GAME.type())) {
            refuse("escape", escape);
            refuse("games", games);
            refuse("openScripts", openScripts);
            List<String> taking = Members.each(bots, "/bots", bot -> Inputs.oneOf(Mining.GAME.houseBots(), bot, ""));
            return new NewContest(chosen, shared.read(), taking, 0, false);
        }
        refuse("mining", mining);
        refuse("format", format);
        refuse("rounds", rounds);
        refuse("bots", bots == null || bots.isEmpty() ? null : bots);
        EscapeRules rules =
                requireNonNullElse(escape, ContestChangeRequest.Setup.USUAL).read("/escape", EscapeRules::of);
        int seeds = Inputs.inRange(
                requireNonNullElse(games, NewContest.USUAL_GAMES),
                NewContest.FEWEST_GAMES,
                NewContest.MOST_GAMES,
                "/games");
        return new NewContest(chosen, shared.readWith(rules), List.of(), seeds, Boolean.TRUE.equals(openScripts));
    }

    private void refuse(String member, @Nullable Object value) {
        if (value != null) {
            throw new InvalidInput(
                    "/" + member,
                    "wrong_member",
                    "`type` is `" + type + "`, so `" + member + "` does not belong in this request.");
        }
    }
}
