package dev.botyard.engine.littlepython.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shortens the way through linked instructions. It changes no result, no count of operations and no error's place. */
final class Optimizer {
    /** The most instructions of a function that is copied into its callers. */
    private static final int SMALL = 40;
    /** No further call is replaced after this many copies, which bounds the size of the code. */
    private static final int MOST_COPIES = 2_000;

    private final List<Instruction> instructions;
    private final List<Instruction> copies = new ArrayList<>();
    /** By a function's first instruction. */
    private final Map<Instruction, Boolean> smallLeaves = new HashMap<>();

    Optimizer(List<Instruction> instructions) {
        this.instructions = instructions;
    }

    /** Replaces calls of small functions that call none. Such a call no longer counts towards the depth. */
    void inlineCalls() {
        for (Instruction call : instructions) {
            if (call.op == Opcode.CALL
                    && copies.size() < MOST_COPIES
                    && smallLeaves.computeIfAbsent(call.jump, Optimizer::isSmallLeaf)) {
                call.jump = copy(call.jump, call, new HashMap<>());
                call.op = Opcode.JUMP;
            }
        }
    }

    /** Lets every link lead past the jumps that do nothing else. */
    void skipJumps() {
        for (List<Instruction> steps : List.of(instructions, copies)) {
            // Backwards, as most jumps lead forwards and then find the way ahead already shortened.
            for (int number = steps.size() - 1; number >= 0; number--) {
                Instruction step = steps.get(number);
                step.next = pastJumps(step.next);
                step.jump = pastJumps(step.jump);
            }
        }
    }

    private static Instruction pastJumps(Instruction start) {
        Instruction step = start;
        while (step.op == Opcode.JUMP && step.cost == 0) {
            step = step.jump;
        }
        return step;
    }

    private static boolean isSmallLeaf(Instruction entry) {
        Set<Instruction> body = new HashSet<>();
        Deque<Instruction> waiting = new ArrayDeque<>(List.of(entry));
        while (!waiting.isEmpty() && body.size() <= SMALL) {
            Instruction step = waiting.remove();
            if (step.op == Opcode.CALL) {
                return false;
            }
            if (body.add(step) && step.op != Opcode.RETURN) {
                waiting.add(step.jump);
                waiting.add(step.op == Opcode.JUMP ? step : step.next);
            }
        }
        return body.size() <= SMALL;
    }

    /** Copies a function from one step on, so that it hands its result straight to one call's target. */
    private Instruction copy(Instruction step, Instruction call, Map<Instruction, Instruction> twins) {
        Instruction known = twins.get(step);
        if (known != null) {
            return known;
        }
        boolean last = step.op == Opcode.RETURN || computesTheResult(step);
        Instruction twin =
                step.with(step.op == Opcode.RETURN ? Opcode.COPY : step.op, last ? call.target : step.target);
        twins.put(step, twin);
        copies.add(twin);
        if (last) {
            twin.next = call.next;
        } else {
            twin.jump = copy(step.jump, call, twins);
            twin.next = step.op == Opcode.JUMP ? twin : copy(step.next, call, twins);
        }
        return twin;
    }

    /** A return that has been paid for already takes an intermediate value, which nothing else reads. */
    private static boolean computesTheResult(Instruction step) {
        Instruction next = step.next;
        return Opcode.isOperator(step.op) && next.op == Opcode.RETURN && next.cost == 0 && next.left == step.target;
    }
}
