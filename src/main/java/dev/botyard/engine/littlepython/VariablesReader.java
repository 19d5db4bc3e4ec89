package dev.botyard.engine.littlepython;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;
import dev.botyard.engine.littlepython.syntax.Scanner;
import dev.botyard.engine.littlepython.vm.ArrayText;
import dev.botyard.engine.littlepython.vm.GlobalsSizeCheck;
import dev.botyard.engine.littlepython.vm.ValueArray;
import dev.botyard.engine.text.Spelling;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Takes variables from a user, and accepts only what a script could have left behind. */
public final class VariablesReader {
    private final PredefinedNames predefined;
    private final GlobalsSizeCheck sizeCheck = new GlobalsSizeCheck();
    private final Map<String, Long> numbers = new HashMap<>();
    private final Map<String, String> arrays = new HashMap<>();
    private boolean full;

    /** Why a variable was not accepted. */
    public record Refusal(String code, String detail) {}

    public VariablesReader(Environment environment) {
        this.predefined = environment.names;
        // The first run adds the output, and that must not pass the limit.
        sizeCheck.addName(predefined.output());
    }

    public Optional<Refusal> addNumber(String name, long value) {
        return add(name, () -> numbers.put(name, value));
    }

    public Optional<Refusal> addArray(String name, String json) {
        return add(name, () -> {
            ValueArray array = ArrayText.parse(name, json);
            count(() -> sizeCheck.addArray(name, array));
            arrays.put(name, ArrayText.format(array));
        });
    }

    /** All that was added, provided that nothing was refused. */
    public Variables variables() {
        return Variables.restore(numbers, arrays);
    }

    /** Once the totals are over a limit, that has been said, and the rest is not read. */
    private Optional<Refusal> add(String name, Runnable store) {
        try {
            if (!full) {
                checkName(name);
                store.run();
            }
            return Optional.empty();
        } catch (RuntimeError fault) {
            return Optional.of(new Refusal(fault.code(), fault.detail()));
        }
    }

    private void checkName(String name) {
        if (!Scanner.isName(name)) {
            throw new RuntimeError(
                    "bad_name",
                    Spelling.quote(name) + " cannot name a variable. A name is letters, digits and `_`, does not start"
                            + " with a digit, and is no keyword.");
        }
        if (predefined.builtIns().contains(name)) {
            throw new RuntimeError(
                    "built_in_name", Spelling.quote(name) + " is built in and set afresh, so leave it out.");
        }
        if (numbers.containsKey(name) || arrays.containsKey(name)) {
            throw new RuntimeError(
                    "duplicate_variable", Spelling.quote(name) + " cannot be both a number and an array.");
        }
        if (!name.equals(predefined.output())) {
            count(() -> sizeCheck.addName(name));
        }
    }

    private void count(Runnable addition) {
        try {
            addition.run();
        } catch (RuntimeError overLimit) {
            full = true;
            throw overLimit;
        }
    }
}
