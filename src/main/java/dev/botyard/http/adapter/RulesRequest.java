package dev.botyard.http.adapter;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Rules;
import dev.botyard.service.play.GameModule;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's member in a request that takes no position, since the server draws each one. */
public record RulesRequest(@Nullable Map<String, Object> rules) {
    /** The rules in this game's member, if it is among them. */
    public static Rules of(Map<String, RulesRequest> members, GameModule game) {
        RulesRequest member = members.get(game.type());
        return read(member == null ? null : member.rules, game);
    }

    static Rules read(@Nullable Map<String, Object> values, GameModule game) {
        return InvalidInput.within(
                "/" + game.type() + "/rules", () -> game.rules(requireNonNullElse(values, Map.of())));
    }
}
