package dev.botyard.engine.escape;

import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rule;
import dev.botyard.engine.Rules;
import dev.botyard.engine.Words;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public record EscapeRules(
        int width, int height, boolean wrap, int robotsPerLevel, int turnLimit, CrashScoring crashScoring)
        implements Rules {
    private static final Rule.Whole WIDTH = new Rule.Whole("width", 60, 5, 200, "Cells from west to east.");
    private static final Rule.Whole HEIGHT = new Rule.Whole("height", 30, 5, 200, "Cells from north to south.");
    private static final Rule.Flag WRAP =
            new Rule.Flag("wrap", true, "Whether opposite edges join. If not, a move off the floor is no move.");
    private static final Rule.Whole ROBOTS_PER_LEVEL = new Rule.Whole(
            "robotsPerLevel", 4, 0, 100, "Level L starts with L times this many robots, on half the cells at most.");
    private static final Rule.Whole TURN_LIMIT = new Rule.Whole("turnLimit", 300, 1, 3_000, "Turns in a game.");
    private static final Rule.Choice CRASH_SCORING = new Rule.Choice(
            "crashScoring",
            Words.of(CrashScoring.PER_ROBOT),
            Words.all(CrashScoring.class),
            "Whether every robot in a crash scores, or the one that was run into is left out.");

    static final List<Rule<?>> BOOK = List.of(WIDTH, HEIGHT, WRAP, ROBOTS_PER_LEVEL, TURN_LIMIT, CRASH_SCORING);

    public static final EscapeRules DEFAULT = of(Map.of());

    /** The rules with these values by name, and the default for each that is absent. */
    public static EscapeRules of(Map<String, ?> given) {
        Rule.check(BOOK, given);
        return new EscapeRules(
                WIDTH.in(given),
                HEIGHT.in(given),
                WRAP.in(given),
                ROBOTS_PER_LEVEL.in(given),
                TURN_LIMIT.in(given),
                Words.constant(CrashScoring.class, CRASH_SCORING.in(given)));
    }

    @Override
    public Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        values.put(WIDTH.name(), width);
        values.put(HEIGHT.name(), height);
        values.put(WRAP.name(), wrap);
        values.put(ROBOTS_PER_LEVEL.name(), robotsPerLevel);
        values.put(TURN_LIMIT.name(), turnLimit);
        values.put(CRASH_SCORING.name(), Words.of(crashScoring));
        return Collections.unmodifiableMap(values);
    }

    @Override
    public @Nullable Duration codingTime(boolean firstTurn) {
        return null;
    }

    @Override
    public Review reviewSubmission(Program program) {
        return program instanceof ScriptProgram script ? script.review() : new Review(null, List.of(), List.of());
    }

    @Override
    public Review reviewDraft(Program program) {
        return reviewSubmission(program);
    }

    int robotsOn(int level) {
        return Math.min(level * robotsPerLevel, width * height / 2);
    }
}
