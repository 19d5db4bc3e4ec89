package dev.botyard.testing;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** For tests that need work to be still under way. As bytecode, a plain loop would be over too soon. */
public final class SlowScript {
    private static final String TOO_WIDE_FOR_A_METHOD = IntStream.range(0, 85)
            .mapToObj(number -> "p" + number)
            .collect(Collectors.joining(", ", " func wide(", ") { }"));

    /** 900,000 operations a turn. */
    public static final String LOOP = of("for i = 0; i < 100000; i = i + 1 { move = teleport }");

    private SlowScript() {}

    /** A script that does the same, and is always interpreted. */
    public static String of(String source) {
        return source + TOO_WIDE_FOR_A_METHOD;
    }
}
