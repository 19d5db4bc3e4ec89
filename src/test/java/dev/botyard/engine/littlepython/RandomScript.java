package dev.botyard.engine.littlepython;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes valid scripts that are rich in calls with side effects, shared names, recursion and arrays. */
final class RandomScript {
    private static final List<String> NUMBERS = List.of("a", "b", "c", "p", "q", "t", "move", "level");
    private static final List<String> OPERATORS =
            List.of("+", "-", "*", "+", "-", "is", "is not", "<", "<=", ">", ">=", "and", "or");

    private final Random random;
    /** A function calls only those with a lower number, unless it recurses under a guard. */
    private int callable;

    RandomScript(long seed) {
        random = new Random(seed);
    }

    String next() {
        StringBuilder source = new StringBuilder("if not started { m = [1, 2] g = [[3], m] } started = 1 fuel = 6\n");
        for (callable = 0; callable < 3; callable++) {
            String recursion = random.nextInt(3) > 0
                    ? ""
                    : "if fuel > 0 { fuel = fuel - 1 t = p - f" + random.nextInt(3) + "(q, " + number(1) + ") + t } ";
            source.append("func f%d(p, q) { %s%s return %s }\n".formatted(callable, recursion, block(1), number(2)));
        }
        return source.append(block(2)).append(block(2)).toString();
    }

    private String block(int depth) {
        return IntStream.rangeClosed(0, random.nextInt(3))
                .mapToObj(i -> statement(depth) + ";\n")
                .collect(Collectors.joining());
    }

    private String statement(int depth) {
        return switch (random.nextInt(depth == 0 ? 7 : 9)) {
            case 0 -> "m[" + index(1) + "] = " + number(2);
            case 1 -> "g[" + number(1) + " % 2][" + index(1) + "] = " + number(1);
            case 2 -> pick(List.of("m = g[0]", "g = [m, m]", "m = [" + number(1) + ", " + number(1) + "]"));
            case 7 ->
                "if %s { %s } elif not %s { %s } else { %s }"
                        .formatted(number(2), block(depth - 1), number(1), block(0), block(0));
            case 8 ->
                "for i# = 0; i# < 2; i# = i# + 1 { ".replace("#", callable + "_" + depth) + block(depth - 1) + "}";
            default -> pick(NUMBERS) + " = " + number(3) + (random.nextInt(8) > 0 ? " % 50" : "");
        };
    }

    private String number(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 10)) {
            case 0 -> pick(List.of("0", "1", "2", "7", "(rand % 9)"));
            case 1, 2 -> pick(NUMBERS);
            case 3 -> "m[" + index(depth - 1) + "]";
            case 4 -> "(" + pick(List.of("-", "+", "not ")) + number(depth - 1) + ")";
            case 5 -> "(" + number(depth - 1) + pick(List.of(" / -3", " % -3", " / 2")) + ")";
            case 6, 7 ->
                callable == 0
                        ? "p"
                        : "f" + random.nextInt(callable) + "(" + number(depth - 1) + ", " + number(depth - 1) + ")";
            default ->
                "(%s %s %s %s %s)"
                        .formatted(number(depth - 1), pick(OPERATORS), number(depth - 1), pick(OPERATORS), number(0));
        };
    }

    private String index(int depth) {
        return number(depth) + " % 5";
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
