package dev.botyard.engine.littlepython.vm;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.chance.Key;
import dev.botyard.engine.littlepython.Output;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.engine.littlepython.compile.Code;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;
import dev.botyard.engine.text.Location;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * One script running turn after turn. A turn works on copies of the kept globals, which are replaced only when it
 * has succeeded.
 */
public final class ScriptInstance {
    private final Code code;
    private final ValueArray memory;
    private final boolean[] defined;
    private final VirtualMachine machine;

    /** What the instance began with. It still speaks for the globals that this script does not name. */
    private final Variables inherited;

    private final GlobalsSizeCheck unnamed = new GlobalsSizeCheck();
    private final GlobalsSizeCheck sizeCheck = new GlobalsSizeCheck();

    // Both in the order of the code's globals.
    private final ValueArray kept;
    private final boolean[] exists;

    public ScriptInstance(Code code, Variables inherited, Key chance) {
        this.code = code;
        this.inherited = inherited;
        this.memory = new ValueArray(code.memory().clone());
        this.defined = new boolean[memory.length()];
        this.machine = new VirtualMachine(code, memory, defined, chance);
        this.kept = new ValueArray(code.globals().length);
        this.exists = new boolean[kept.length()];
        if (!inherited.isEmpty()) {
            inherit();
        }
    }

    private void inherit() {
        Map<String, Long> numbers = new HashMap<>(inherited.numbers());
        Map<String, String> arrays = new HashMap<>(inherited.arrays());
        for (int i = 0; i < exists.length; i++) {
            String name = code.globals()[i].name();
            Long number = numbers.remove(name);
            String array = arrays.remove(name);
            exists[i] = number != null || array != null;
            if (array != null) {
                kept.set(i, ArrayText.parse(name, array));
            } else if (number != null) {
                kept.set(i, number);
            }
        }
        numbers.keySet().forEach(unnamed::addName);
        arrays.forEach((name, text) -> {
            unnamed.addName(name);
            unnamed.addArray(name, ArrayText.parse(name, text));
        });
    }

    /** Returns the output, or 0 if that is an array. After a {@link ScriptError} only {@link #variables} may be used. */
    public long run(int[] sensors, int turn, OperationBudget budget) {
        load(sensors);
        execute(turn, budget);
        return kept.array(0) == null ? kept.number(0) : 0;
    }

    /** As {@link #run}, with the grid in the slot after the sensors. It is no global, so it is not paid for. */
    public Output runOnGrid(int[] sensors, int[][] grid, int turn, OperationBudget budget) {
        Code.Global output = code.globals()[0];
        load(sensors);
        memory.set(sensors.length, ValueArray.ofRows(grid));
        if (!exists[0]) {
            memory.set(output.slot(), new ValueArray(0));
        }
        execute(turn, budget);
        return new Output(kept.plain(0), requireNonNullElse(machine.outputSetAt(), output.at()));
    }

    private void execute(int turn, OperationBudget budget) {
        machine.run(turn, budget);
        checkGlobals(budget);
        keepGlobals();
    }

    private void load(int[] sensors) {
        for (int slot = 0; slot < code.builtInSlots(); slot++) {
            memory.set(slot, slot < sensors.length ? sensors[slot] : code.memory()[slot]);
        }
        for (int i = 0; i < exists.length; i++) {
            int slot = code.globals()[i].slot();
            ValueArray array = kept.array(i);
            if (array == null || !code.changesArrays()) {
                memory.copy(slot, kept, i);
            } else {
                memory.set(slot, array.copyTree());
            }
            defined[slot] = exists[i] || i == 0;
        }
    }

    /** Also pays for the copy that the next turn will work on, an operation a cell. */
    private void checkGlobals(OperationBudget budget) {
        sizeCheck.restartFrom(unnamed);
        Location at = Location.START;
        try {
            budget.spend(sizeCheck.cells());
            for (Code.Global global : code.globals()) {
                if (defined[global.slot()]) {
                    at = global.at();
                    count(global, budget);
                }
            }
        } catch (RuntimeError fault) {
            throw fault.at(at);
        }
    }

    private void count(Code.Global global, OperationBudget budget) {
        sizeCheck.addName(global.name());
        ValueArray array = memory.array(global.slot());
        if (array != null) {
            int before = sizeCheck.cells();
            sizeCheck.addArray(global.name(), array);
            budget.spend(sizeCheck.cells() - before);
        }
    }

    private void keepGlobals() {
        kept.dropArrays();
        for (int i = 0; i < exists.length; i++) {
            int slot = code.globals()[i].slot();
            exists[i] = defined[slot];
            // Otherwise the slot may hold what a local left there.
            if (exists[i]) {
                kept.copy(i, memory, slot);
            }
        }
        memory.dropArrays();
    }

    /** The globals after the last turn that succeeded. */
    public Variables variables() {
        TreeMap<String, Long> numbers = new TreeMap<>(inherited.numbers());
        TreeMap<String, String> arrays = new TreeMap<>(inherited.arrays());
        for (int i = 0; i < exists.length; i++) {
            String name = code.globals()[i].name();
            ValueArray array = kept.array(i);
            if (array != null) {
                numbers.remove(name);
                arrays.put(name, ArrayText.format(array));
            } else if (exists[i]) {
                arrays.remove(name);
                numbers.put(name, kept.number(i));
            }
        }
        return Variables.restore(numbers, arrays);
    }
}
