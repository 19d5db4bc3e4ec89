package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.List;

/** A growing list of instructions. */
final class Assembler {
    private final List<Instruction> instructions = new ArrayList<>();
    private Location statement = Location.START;
    private int unpaid;

    /** Starts a statement or a condition. The next instruction pays for all of it. */
    void begin(int cost, Location at) {
        unpaid = cost;
        statement = at;
    }

    /** Returns the new instruction's number. */
    int emit(int op, int target, int left, int right, Location at) {
        instructions.add(new Instruction(op, target, left, right, unpaid, at, statement));
        unpaid = 0;
        return instructions.size() - 1;
    }

    /** For an instruction that cannot fail. */
    int emit(int op, int target, int left) {
        return emit(op, target, left, 0, statement);
    }

    /** The number that the next instruction will have. */
    int here() {
        return instructions.size();
    }

    void aim(int jump, int destination) {
        instructions.set(jump, instructions.get(jump).withTarget(destination));
    }

    Instruction[] finish() {
        return instructions.toArray(Instruction[]::new);
    }
}
