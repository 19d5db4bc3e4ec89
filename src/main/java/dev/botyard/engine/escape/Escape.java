package dev.botyard.engine.escape;

import dev.botyard.engine.Game;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rule;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Environment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class Escape implements Game {
    /** The whole game but for the house bot {@code expert}, which needs {@link #withExpert its script}. */
    public static final Escape GAME = new Escape(null);

    static final String EXPERT = "expert";

    /** The names that scripts are given. */
    static final Environment ENVIRONMENT = new Environment(
                    Words.all(Sensor.class),
                    Arrays.stream(Move.values())
                            .filter(move -> move != Move.STAY)
                            .collect(Collectors.toMap(Words::of, move -> (long) move.code())),
                    "move",
                    adviceForMissingNames())
            .withOutputAmong(
                    Arrays.stream(Move.values()).map(move -> (long) move.code()).collect(Collectors.toSet()),
                    "You would stand still. Write a direction such as `north`, or `teleport`, or 0 to stand still on purpose.");

    private final @Nullable ScriptProgram expert;

    private Escape(@Nullable ScriptProgram expert) {
        this.expert = expert;
    }

    /** The game with one more house bot, whose script starts each turn without variables and must never fail. */
    public static Escape withExpert(ScriptProgram script) {
        return new Escape(script);
    }

    /** {@code stay}, and each sensor with its direction in full. */
    private static Map<String, String> adviceForMissingNames() {
        Map<String, String> advice = new HashMap<>();
        advice.put(Words.of(Move.STAY), "To stay where you are, write `move = 0`.");
        for (String sensor : Words.all(Sensor.class)) {
            for (String way : Words.all(Move.class)) {
                String initials = way.replace("north", "n")
                        .replace("south", "s")
                        .replace("east", "e")
                        .replace("west", "w");
                if (sensor.endsWith("_" + initials)) {
                    advice.put(sensor.replace("_" + initials, "_" + way), "Did you mean `" + sensor + "`?");
                }
            }
        }
        return advice;
    }

    @Override
    public String type() {
        return "escape";
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public List<Rule<?>> ruleBook() {
        return EscapeRules.BOOK;
    }

    @Override
    public List<String> houseBots() {
        return Stream.concat(
                        Words.all(EscapeBot.class).stream(),
                        Stream.ofNullable(expert).map(script -> EXPERT))
                .toList();
    }

    @Override
    public Program idleProgram() {
        return Move.STAY;
    }

    @Override
    public boolean keepsDrafts() {
        return true;
    }

    @Override
    public Match resume(Seed seed, Position position) {
        return new EscapeMatch(seed, (EscapePosition) position, expert);
    }
}
