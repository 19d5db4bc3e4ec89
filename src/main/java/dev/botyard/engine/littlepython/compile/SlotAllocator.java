package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Hands out the places in memory. All functions share the slots of intermediate values. */
final class SlotAllocator {
    private final List<Long> initial = new ArrayList<>();
    private final Map<String, Integer> variables = new HashMap<>();
    private final Map<String, Code.Global> globals = new LinkedHashMap<>();
    private final Map<Long, Integer> literals = new HashMap<>();
    private final List<Integer> temporaries = new ArrayList<>();

    private final int builtIns;
    private Map<String, Integer> scope = Map.of();

    SlotAllocator(PredefinedNames predefined) {
        predefined.sensors().forEach(name -> variables.put(name, fresh(0)));
        predefined.constants().forEach((name, value) -> variables.put(name, fresh(value)));
        // What is assigned to `rand` lands here and is never read.
        variables.put(PredefinedNames.RANDOM, fresh(0));
        builtIns = initial.size();
        global(predefined.output());
    }

    int[] newParameters(int count) {
        return IntStream.range(0, count).map(parameter -> fresh(0)).toArray();
    }

    /** Until the next call, these names mean the parameters in these slots. */
    void enterFunction(List<String> names, int[] parameters) {
        scope = new HashMap<>();
        for (int i = 0; i < parameters.length; i++) {
            scope.put(names.get(i), parameters[i]);
        }
    }

    int variable(String name) {
        Integer parameter = scope.get(name);
        return parameter != null ? parameter : global(name);
    }

    /** As {@link #variable}, and remembers the place for messages about the variable's value. */
    int assigned(Expression.Name name) {
        int slot = variable(name.text());
        if (!scope.containsKey(name.text())) {
            globals.replace(name.text(), new Code.Global(name.text(), slot, name.at()));
        }
        return slot;
    }

    int global(String name) {
        Integer known = variables.get(name);
        if (known != null) {
            return known;
        }
        int slot = fresh(0);
        variables.put(name, slot);
        globals.put(name, new Code.Global(name, slot, Location.START));
        return slot;
    }

    int literal(long value) {
        return literals.computeIfAbsent(value, this::fresh);
    }

    int temporary(int number) {
        while (temporaries.size() <= number) {
            temporaries.add(fresh(0));
        }
        return temporaries.get(number);
    }

    Code code(Instruction[] instructions, Code.Frame[] frames) {
        long[] memory = initial.stream().mapToLong(Long::longValue).toArray();
        boolean changesArrays = Arrays.stream(instructions).anyMatch(step -> step.op == Opcode.WRITE_CELL);
        return new Code(
                instructions, frames, memory, builtIns, globals.values().toArray(Code.Global[]::new), changesArrays);
    }

    private int fresh(long value) {
        initial.add(value);
        return initial.size() - 1;
    }
}
