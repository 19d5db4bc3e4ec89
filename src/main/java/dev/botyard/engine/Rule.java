package dev.botyard.engine;

import java.util.List;
import java.util.Map;

/** One setting that a game may choose: its name, default and allowed values. */
public sealed interface Rule<T> {
    String name();

    String description();

    T defaultValue();

    /** The value as this rule's type, or {@link InvalidInput} if the rule does not allow it. */
    T accept(Object value);

    /** This rule's value among those given by name, or its default. */
    default T in(Map<String, ?> given) {
        Object value = given.get(name());
        return value == null ? defaultValue() : accept(value);
    }

    /** Reports at once every given value that is not allowed, and every name that is not in the book. */
    static void check(List<Rule<?>> book, Map<String, ?> given) {
        if (given.isEmpty()) {
            return;
        }
        List<String> names = book.stream().map(Rule::name).toList();
        Faults faults = new Faults();
        given.keySet().stream()
                .filter(name -> !names.contains(name))
                .limit(names.size())
                .forEach(name -> faults.add(Inputs.unknownMember(name, names, "")));
        for (Rule<?> rule : book) {
            faults.check(() -> rule.in(given));
        }
        faults.throwIfAny();
    }

    private static InvalidInput mustBe(String name, String what) {
        return new InvalidInput("/" + name, "wrong_type", "`" + name + "` must be " + what + ".");
    }

    /** A whole number in a range. */
    record Whole(String name, Integer defaultValue, int min, int max, String description) implements Rule<Integer> {
        @Override
        public Integer accept(Object value) {
            if (value instanceof Integer || value instanceof Long) {
                return Inputs.inRange(((Number) value).longValue(), min, max, "/" + name);
            }
            throw mustBe(name, "a whole number from " + min + " to " + max);
        }
    }

    /** On or off. */
    record Flag(String name, Boolean defaultValue, String description) implements Rule<Boolean> {
        @Override
        public Boolean accept(Object value) {
            if (value instanceof Boolean flag) {
                return flag;
            }
            throw mustBe(name, "true or false");
        }
    }

    /** One of a few words. */
    record Choice(String name, String defaultValue, List<String> choices, String description) implements Rule<String> {
        @Override
        public String accept(Object value) {
            if (value instanceof String word) {
                return Inputs.oneOf(choices, word, "/" + name);
            }
            throw mustBe(name, "one of " + String.join(", ", choices));
        }
    }
}
