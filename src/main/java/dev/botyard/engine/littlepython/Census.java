package dev.botyard.engine.littlepython;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Adds up globals, and throws a {@link Fault} at the first that takes them past a limit. */
final class Census {
    private final List<Cells> path = new ArrayList<>();
    private int cells;
    private int nameCharacters;

    /** Starts again from the totals of another census. */
    void restartFrom(Census base) {
        cells = base.cells;
        nameCharacters = base.nameCharacters;
    }

    int cells() {
        return cells;
    }

    void addName(String name) {
        nameCharacters += name.length();
        if (nameCharacters > Limits.GLOBAL_NAME_CHARACTERS) {
            throw Fault.tooManyVariables();
        }
    }

    /** Counts the array as a tree. The limits stop the walk, so it ends even if the array contains itself. */
    void addArray(String name, Cells array) {
        path.add(array);
        cells += array.length();
        if (cells > Limits.GLOBAL_CELLS || path.size() > Limits.GLOBAL_DEPTH) {
            throw tooLarge(name);
        }
        for (int i = 0; array.mayHoldArrays() && i < array.length(); i++) {
            Cells inner = array.array(i);
            if (inner != null) {
                addArray(name, inner);
            }
        }
        path.remove(path.size() - 1);
    }

    private Fault tooLarge(String name) {
        if (new HashSet<>(path).size() < path.size()) {
            return Fault.containsItself(name);
        }
        return cells > Limits.GLOBAL_CELLS ? Fault.tooManyCells(name) : Fault.arraysTooDeep(name);
    }
}
