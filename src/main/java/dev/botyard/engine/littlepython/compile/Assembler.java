package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.littlepython.syntax.TokenKind;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A growing list of instructions. */
final class Assembler {
    private final List<Instruction> instructions = new ArrayList<>();
    /** By the number of each jump. */
    private final Map<Integer, Integer> destinations = new HashMap<>();
    /** By the number of each call. */
    private final Map<Integer, Integer> callees = new HashMap<>();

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

    void emitArray(int target, int[] parts) {
        instructions.get(emit(Opcode.MAKE_ARRAY, target, 0)).parts = parts;
    }

    void emitOperator(TokenKind operator, int target, int left, int right, Location at) {
        instructions.get(emit(Opcode.of(operator), target, left, right, at)).relation = Relation.of(operator);
    }

    /** Returns the new instruction's number, for {@link #aim}. */
    int emitJumpIf(int relation, int left, int right, Location at) {
        int number = emit(Opcode.JUMP_IF, 0, left, right, at);
        instructions.get(number).relation = relation;
        return number;
    }

    void emitCall(int function, int target, Location at) {
        callees.put(emit(Opcode.CALL, target, here(), 0, at), function);
    }

    /** The number that the next instruction will have. */
    int here() {
        return instructions.size();
    }

    void aim(int jump, int destination) {
        destinations.put(jump, destination);
    }

    /**
     * Links the instructions.
     *
     * @param entries the number of each function's first instruction
     * @param shallow whether calls are sure to stay within the limit on depth
     */
    Instruction[] finish(int[] entries, boolean shallow) {
        Instruction[] code = instructions.toArray(Instruction[]::new);
        for (int number = 1; number < code.length; number++) {
            code[number - 1].next = code[number];
        }
        destinations.forEach((jump, destination) -> code[jump].jump = code[destination]);
        callees.forEach((call, function) -> code[call].jump = code[entries[function]]);
        Optimizer optimizer = new Optimizer(instructions);
        if (shallow) {
            optimizer.inlineCalls();
        }
        optimizer.skipJumps();
        return code;
    }
}
