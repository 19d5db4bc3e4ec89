package dev.botyard.engine;

import dev.botyard.engine.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The checks that all readers of input share, so that one kind of fault always reads the same. */
public final class Inputs {
    private Inputs() {}

    public static <T> T required(@Nullable T value, String pointer) {
        if (value == null) {
            throw new InvalidInput(pointer, "required", subject(pointer) + " is required.");
        }
        return value;
    }

    public static int inRange(long value, int min, int max, String pointer) {
        if (value < min || value > max) {
            throw new InvalidInput(
                    pointer,
                    "out_of_range",
                    subject(pointer) + " must be from " + min + " to " + max + ", not " + value + ".");
        }
        return (int) value;
    }

    /** The choice that {@code word} names, in any letter case. */
    public static String oneOf(List<String> choices, String word, String pointer) {
        String lowerCase = word.toLowerCase(Locale.ROOT);
        if (!choices.contains(lowerCase)) {
            throw new InvalidInput(
                    pointer,
                    "unknown_value",
                    subject(pointer) + (choices.size() == 1 ? " must be " : " must be one of ")
                            + String.join(", ", choices) + ", not " + Spelling.quote(word) + ".");
        }
        return lowerCase;
    }

    /** The constant whose {@link Words#of word} is given, in any letter case. */
    public static <E extends Enum<E>> E oneOf(Class<E> type, String word, String pointer) {
        return Words.constant(type, oneOf(Words.all(type), word, pointer));
    }

    /** The fault of a member that its object does not have, with the member that was probably meant. */
    public static Message unknownMember(String name, Collection<String> known, String parent) {
        String advice = Spelling.closest(name, known)
                .map(meant -> "Did you mean `" + meant + "`?")
                .orElse(known.isEmpty() ? "It takes none." : "The members here are " + String.join(", ", known) + ".");
        return Message.of(
                parent + Message.pointerTo(name),
                "unknown_member",
                "There is no member " + Spelling.quote(name) + ". " + advice);
    }

    /** How a sentence names the value at a pointer. */
    public static String subject(String pointer) {
        if (pointer.isEmpty()) {
            return "The value";
        }
        int slash = pointer.lastIndexOf('/');
        String last = pointer.substring(slash + 1);
        boolean isItem = slash > 0 && !last.isEmpty() && last.chars().allMatch(Character::isDigit);
        return isItem ? "Item " + last + " of " + subject(pointer.substring(0, slash)) : Spelling.quote(last);
    }
}
