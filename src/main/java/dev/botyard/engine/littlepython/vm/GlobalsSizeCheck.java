package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Adds up globals, and throws a {@link RuntimeError} at the first that takes them past a limit. */
public final class GlobalsSizeCheck {
    private final List<ValueArray> path = new ArrayList<>();
    private int cells;
    private int nameCharacters;

    /** Starts again from the totals of another check. */
    void restartFrom(GlobalsSizeCheck base) {
        cells = base.cells;
        nameCharacters = base.nameCharacters;
    }

    int cells() {
        return cells;
    }

    boolean hasRoomForNames(int characters) {
        return nameCharacters + characters <= Limits.GLOBAL_NAME_CHARACTERS;
    }

    public void addName(String name) {
        nameCharacters += name.length();
        if (nameCharacters > Limits.GLOBAL_NAME_CHARACTERS) {
            throw RuntimeError.tooManyVariables();
        }
    }

    /** Counts the array as a tree. The limits stop the walk, so it ends even if the array contains itself. */
    public void addArray(String name, ValueArray array) {
        cells += array.length();
        boolean fits = cells <= Limits.GLOBAL_CELLS && path.size() < Limits.GLOBAL_DEPTH;
        if (fits && !array.mayHoldArrays()) {
            return;
        }
        path.add(array);
        if (!fits) {
            throw tooLarge(name);
        }
        for (int i = 0; i < array.length(); i++) {
            ValueArray inner = array.array(i);
            if (inner != null) {
                addArray(name, inner);
            }
        }
        path.remove(path.size() - 1);
    }

    private RuntimeError tooLarge(String name) {
        if (new HashSet<>(path).size() < path.size()) {
            return RuntimeError.containsItself(name);
        }
        return cells > Limits.GLOBAL_CELLS ? RuntimeError.tooManyCells(name) : RuntimeError.arraysTooDeep(name);
    }
}
