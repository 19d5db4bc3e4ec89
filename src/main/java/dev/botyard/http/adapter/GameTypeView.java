package dev.botyard.http.adapter;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.botyard.engine.Game;
import dev.botyard.engine.Rule;
import dev.botyard.service.play.GameModule;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a front end needs to offer a game: its rules, vocabulary, house bots and limits. */
public record GameTypeView(
        String type,
        String name,
        int seats,
        List<RuleView> rules,
        List<String> houseBots,
        List<Term> blocks,
        List<Term> sensors,
        List<MoveView> moves,
        Map<String, Number> limits,
        @JsonAnyGetter Map<String, Object> ownMembers) {

    /** A word of the game. Only a block has a cost, and only a block or a battery a rule for its energy. */
    public record Term(
            String name,
            String description,
            @Nullable Integer cost,
            @Nullable String energyRule) {
        public Term(String name, String description) {
            this(name, description, null, null);
        }
    }

    /** A move, and the number that scripts know it by. */
    public record MoveView(String name, long code) {}

    public record RuleView(
            String name,
            String kind,
            @JsonProperty("default") Object defaultValue,
            @Nullable Integer min,
            @Nullable Integer max,
            @Nullable List<String> choices,
            String description) {

        static RuleView of(Rule<?> rule) {
            if (rule instanceof Rule.Whole whole) {
                return new RuleView(
                        rule.name(),
                        "integer",
                        rule.defaultValue(),
                        whole.min(),
                        whole.max(),
                        null,
                        rule.description());
            }
            if (rule instanceof Rule.Choice choice) {
                return new RuleView(
                        rule.name(), "choice", rule.defaultValue(), null, null, choice.choices(), rule.description());
            }
            return new RuleView(rule.name(), "boolean", rule.defaultValue(), null, null, null, rule.description());
        }
    }

    public static GameTypeView of(
            GameModule module,
            List<Term> blocks,
            List<Term> sensors,
            List<MoveView> moves,
            Map<String, Number> limits,
            Map<String, Object> ownMembers) {
        Game game = module.game();
        List<RuleView> rules = game.ruleBook().stream().map(RuleView::of).toList();
        return new GameTypeView(
                game.type(),
                module.name(),
                game.seats(),
                rules,
                game.houseBots(),
                blocks,
                sensors,
                moves,
                new TreeMap<>(limits),
                ownMembers);
    }
}
