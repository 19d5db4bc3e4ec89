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
import org.jspecify.annotations.Nullable;

/**
 * One script running turn after turn. A turn works on copies of the kept globals, which are replaced only when it
 * has succeeded.
 */
public final class ScriptInstance {
    private final Code code;
    private final Key chance;
    private @Nullable VirtualMachine machine;

    /** Once bytecode has given up on a turn, it would likely do so on the next ones too. */
    private boolean bytecodeGaveUp;

    /** What the instance began with. It still speaks for the globals that this script does not name. */
    private final Variables inherited;

    private final GlobalsSizeCheck unnamed = new GlobalsSizeCheck();
    private final GlobalsSizeCheck sizeCheck = new GlobalsSizeCheck();
    /** Whether the names stay within their limit even if all the script's globals come to exist. */
    private final boolean namesAlwaysFit;

    // Both in the order of the code's globals.
    private ValueArray kept;
    private boolean[] exists;

    public ScriptInstance(Code code, Variables inherited, Key chance) {
        this.code = code;
        this.inherited = inherited;
        this.chance = chance;
        this.kept = new ValueArray(code.globals().length);
        this.exists = new boolean[kept.length()];
        if (!inherited.isEmpty()) {
            inherit();
        }
        int nameCharacters = 0;
        for (Code.Global global : code.globals()) {
            nameCharacters += global.name().length();
        }
        this.namesAlwaysFit = unnamed.hasRoomForNames(nameCharacters);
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
    public long run(int[] sensors, int turnNumber, OperationBudget budget, @Nullable Bytecode bytecode) {
        play(sensors, null, turnNumber, budget, bytecode);
        return kept.array(0) == null ? kept.number(0) : 0;
    }

    /** As {@link #run}, with a grid after the sensors. It is no global, so it is not paid for. */
    public Output runOnGrid(
            int[] sensors, int[][] grid, int turnNumber, OperationBudget budget, @Nullable Bytecode bytecode) {
        Turn turn = play(sensors, grid, turnNumber, budget, bytecode);
        return new Output(kept.plain(0), requireNonNullElse(turn.outputSetAt, code.globals()[0].at()));
    }

    /** Whether the machine has had to play a turn that bytecode had begun. */
    public boolean bytecodeGaveUp() {
        return bytecodeGaveUp;
    }

    private Turn play(
            int[] sensors, int @Nullable [][] grid, int number, OperationBudget budget, @Nullable Bytecode bytecode) {
        Turn turn = begin(sensors, grid, number);
        if (bytecode == null || bytecodeGaveUp) {
            interpret(turn, budget);
        } else if (!bytecode.play(turn, budget)) {
            bytecodeGaveUp = true;
            turn = begin(sensors, grid, number);
            interpret(turn, budget);
        }
        checkGlobals(turn, budget);
        kept = turn.globals;
        exists = turn.exists;
        return turn;
    }

    private Turn begin(int[] sensors, int @Nullable [][] grid, int number) {
        Turn turn = new Turn(
                sensors,
                grid == null ? null : ValueArray.ofRows(grid),
                code.changesArrays() ? kept.copyTree() : kept.copyRow(),
                exists.clone(),
                chance.stream(number));
        if (grid != null && !exists[0]) {
            turn.globals.set(0, new ValueArray(0));
        }
        turn.exists[0] = true;
        return turn;
    }

    private void interpret(Turn turn, OperationBudget budget) {
        if (machine == null) {
            machine = new VirtualMachine(code);
        }
        machine.run(turn, budget);
    }

    /** Also pays for the copy that the next turn will work on, an operation a cell. */
    private void checkGlobals(Turn turn, OperationBudget budget) {
        sizeCheck.restartFrom(unnamed);
        int blamed = -1;
        try {
            budget.spend(sizeCheck.cells());
            if (namesAlwaysFit && !turn.globals.mayHoldArrays()) {
                return;
            }
            for (blamed = 0; blamed < turn.exists.length; blamed++) {
                if (!namesAlwaysFit && turn.exists[blamed]) {
                    sizeCheck.addName(code.globals()[blamed].name());
                }
                ValueArray array = turn.globals.array(blamed);
                if (array != null) {
                    int before = sizeCheck.cells();
                    sizeCheck.addArray(code.globals()[blamed].name(), array);
                    budget.spend(sizeCheck.cells() - before);
                }
            }
        } catch (RuntimeError fault) {
            throw fault.at(blamed < 0 ? Location.START : code.globals()[blamed].at());
        }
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
