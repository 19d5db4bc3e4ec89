package dev.botyard.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Enum constants as the snake_case words that requests, answers and storage use. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> List<String> all(Class<E> type) {
        return Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
    }

    /** For words known to be good. {@link Inputs#oneOf} reads a user's. */
    public static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}
