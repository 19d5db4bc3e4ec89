package dev.botyard.engine.littlepython;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes scripts that pass the checks, but take no care: a name may hold numbers and arrays, be global in one call and
 * local in the next, or hide a built-in name. Slips are rare enough that most turns reach their end.
 */
public final class UnrulyScript {
    private static final List<String> NUMBERS = List.of("a", "b", "c", "p", "t", "u", "level", "north", "true", "rand");
    private static final List<String> ARRAYS = List.of("m", "g", "q");
    private static final List<String> ANYTHING = List.of("v", "w", "move");
    private static final List<String> OPERATORS =
            List.of("+", "-", "*", "is", "is not", "<", "<=", ">", ">=", "and", "or");
    private static final List<String> EXTREMES = List.of(
            "9223372036854775807",
            "(-9223372036854775807 - 1)",
            "(-9223372036854775807)",
            "4294967296",
            "65535",
            "65536",
            "(-1)");
    private static final int FUNCTIONS = 3;

    private final Random random;
    /** One in this many choices is a slip. */
    private final int care;
    /** A function calls those with a lower number, unless it slips or has fuel. Even numbers give numbers. */
    private int function;

    public UnrulyScript(long seed) {
        random = new Random(seed);
        care = 15 << random.nextInt(7);
    }

    public String next() {
        StringBuilder source =
                new StringBuilder("if not m_set { m = [1, 2] g = [[3], m] q = [] } m_set = 1 fuel = 4\n");
        for (function = 0; function < FUNCTIONS; function++) {
            String first = pick(List.of("p", "p", "a", "level", "north", "rand", "move"));
            String recursion = oneIn(3) ? "if fuel > 0 { fuel = fuel - 1 t = t + " + call(2, 1) + " - u } " : "";
            String last = oneIn(4) ? "" : result();
            source.append("func f%d(%s, q) { %s%s%s }\n".formatted(function, first, recursion, block(1), last));
        }
        return source.append(block(2)).append(block(2)).toString();
    }

    private String block(int depth) {
        return several(1 + random.nextInt(3), "", i -> statement(depth) + ";\n");
    }

    private String statement(int depth) {
        return switch (random.nextInt(depth == 0 ? 10 : 13)) {
            case 0 -> pick(List.of("m", "q")) + "[" + index(1) + "] = " + number(2);
            case 1 -> "g[" + number(1) + " % 2]" + (oneIn(2) ? " = " + array(1) : "[" + index(1) + "] = " + number(1));
            case 2 ->
                oneIn(3) ? "g = [" + array(1) + ", " + array(1) + "]" : pick(List.of("m", "q")) + " = " + array(2);
            case 3, 4 -> pick(ANYTHING) + " = " + anything(2);
            case 5 -> oneIn(2) ? anything(2) : "v = [] v[" + index(0) + "] = " + anything(1);
            case 6 -> function < FUNCTIONS && oneIn(2) ? result() : "move = [1] move[" + index(0) + "] = " + number(1);
            case 10 -> "if " + number(2) + " { " + block(depth - 1) + " }";
            case 11 ->
                "if %s { %s } elif %s %s %s { %s } else { %s }"
                        .formatted(
                                number(1), block(depth - 1), number(1), pick(OPERATORS), number(0), block(0), block(0));
            case 12 ->
                "for i# = 0; i# < %s; i# = i# + 1 { %s }"
                        .replace("#", slips() ? "" : function + "_" + depth)
                        .formatted(slips() ? number(0) : number(0) + " % 4", block(depth - 1));
            default -> pick(slips() ? ARRAYS : NUMBERS) + " = " + number(3) + (oneIn(4) ? "" : " % 50");
        };
    }

    private String result() {
        return "return " + (function % 2 == 0 ? number(2) : array(2));
    }

    private String number(int depth) {
        if (slips()) {
            return oneIn(3) ? anything(0) : pick(EXTREMES);
        }
        return switch (random.nextInt(depth == 0 ? 3 : 11)) {
            case 0 -> pick(List.of("0", "1", "2", "7", "300", "(rand % 9)"));
            case 1, 2 -> pick(NUMBERS);
            case 3 -> "(" + array(depth - 1) + "[" + index(depth - 1) + "])";
            case 4 -> "(" + pick(List.of("-", "+", "not ")) + number(depth - 1) + ")";
            case 5 ->
                "(" + number(depth - 1) + pick(List.of(" / ", " % "))
                        + (slips() ? number(0) : pick(List.of("-3", "-1", "1", "4", "7"))) + ")";
            case 6, 7 -> function == 0 && !slips() ? "p" : call(function == FUNCTIONS || slips() ? 2 : 0, depth - 1);
            case 8 -> "(0 and " + anything(depth - 1) + " or " + number(depth - 1) + ")";
            default ->
                "(" + number(depth - 1)
                        + several(1 + random.nextInt(2), "", i -> " " + pick(OPERATORS) + " " + number(depth - 1))
                        + ")";
        };
    }

    private String array(int depth) {
        if (slips()) {
            return oneIn(3) ? "board[" + index(0) + " % 2]" : anything(0);
        }
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> pick(List.of("m", "q"));
            case 1 -> "g[" + number(0) + " % 2]";
            case 2 -> function > 1 ? call(1, depth - 1) : "[]";
            case 3 -> "(" + pick(List.of("1 and ", "0 or ")) + array(depth - 1) + ")";
            default -> "[" + several(random.nextInt(4), ", ", i -> number(depth - 1)) + "]";
        };
    }

    private String anything(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0 -> pick(ANYTHING);
            case 1 -> pick(oneIn(2) ? ARRAYS : EXTREMES);
            case 2 -> number(depth);
            case 3 -> array(depth);
            case 4 -> "(" + number(depth - 1) + pick(List.of(" and ", " or ")) + anything(depth - 1) + ")";
            case 5 -> "([" + anything(depth - 1) + ", " + anything(depth - 1) + "][" + index(0) + "])";
            default -> "(%s %s %s)".formatted(pick(EXTREMES), pick(OPERATORS.subList(3, 11)), pick(EXTREMES));
        };
    }

    private String call(int callee, int depth) {
        return "f" + callee + "(" + number(depth) + ", " + array(depth) + ")";
    }

    private String index(int depth) {
        return number(depth) + (slips() ? "" : " % 5");
    }

    private static String several(int count, String between, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(between));
    }

    private boolean slips() {
        return oneIn(care);
    }

    private boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
