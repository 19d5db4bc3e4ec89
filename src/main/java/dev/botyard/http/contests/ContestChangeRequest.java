package dev.botyard.http.contests;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Rules;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.RulesRequest;
import dev.botyard.service.contests.ContestOptions;
import dev.botyard.service.contests.RoundPlan;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Players;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The body of {@code PATCH /v1/contests/{contestId}}, and the same members of a new contest. */
record ContestChangeRequest(
        @Nullable String name,
        @Nullable String closesAt,
        @Nullable Boolean clearClosesAt,
        @Nullable Boolean joinByCode,

        @ModuleMembers(value = ModuleMembers.Part.RULES, of = DuelGame.class)
        Map<String, RulesRequest> setups,

        @Nullable String format,
        @Nullable Integer rounds) {

    ContestOptions read(GameModules modules) {
        if (asksForScripts()) {
            throw new InvalidInput("/format", "wrong_member", "Only a new contest can be given the format `scripts`.");
        }
        return readWith(modules.with(DuelGame.class).stream()
                .filter(duel -> setups.get(duel.type()) != null)
                .collect(Collectors.toMap(DuelGame::type, this::timedRules)));
    }

    ContestOptions readWith(Map<String, Rules> rules) {
        if (name != null) {
            Players.checkName(name, "/name");
        }
        if (rounds != null) {
            Inputs.inRange(rounds, 1, RoundPlan.MOST_SWISS_ROUNDS, "/rounds");
        }
        boolean clear = Boolean.TRUE.equals(clearClosesAt);
        if (clear && closesAt != null) {
            throw new InvalidInput("/clearClosesAt", "wrong_member", "Send `closesAt` or `clearClosesAt`, not both.");
        }
        return new ContestOptions(
                name,
                closesAt == null ? null : Members.time(closesAt, "/closesAt"),
                clear,
                joinByCode,
                rules,
                chosenFormat(),
                rounds);
    }

    boolean asksForScripts() {
        return format != null && chosenFormat() == RoundPlan.Format.SCRIPTS;
    }

    private RoundPlan.@Nullable Format chosenFormat() {
        if (format == null) {
            return rounds == null ? null : RoundPlan.Format.SWISS;
        }
        RoundPlan.Format chosen = Inputs.oneOf(RoundPlan.Format.class, format, "/format");
        if (chosen == RoundPlan.Format.ROUND_ROBIN && rounds != null) {
            throw new InvalidInput(
                    "/rounds", "wrong_member", "A round robin's rounds follow from its entrants. Leave `rounds` out.");
        }
        if (chosen == RoundPlan.Format.SCRIPTS && rounds != null) {
            throw new InvalidInput(
                    "/rounds", "wrong_member", "A contest of scripts has no rounds. Leave `rounds` out.");
        }
        return chosen;
    }

    Rules timedRules(DuelGame duel) {
        Rules rules = RulesRequest.of(setups, duel);
        if (rules.codingTime(false) == null) {
            throw new InvalidInput(
                    "/" + duel.type() + "/rules/" + duel.clockRule(),
                    "out_of_range",
                    "`" + duel.clockRule()
                            + "` must not be 0 in a contest, or one absent entrant would hold up everyone.");
        }
        return rules;
    }
}
