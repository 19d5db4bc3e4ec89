package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;

/**
 * One step of the machine. {@link Opcode} says what the operands mean. Steps are linked, since following a link needs
 * no bounds check. Nothing changes once the {@link Assembler} has finished.
 */
final class Instruction {
    private static final int[] NO_PARTS = {};

    final int target;
    final int left;
    final int right;
    /** The operations to count first: a statement's first instruction carries those of the whole statement. */
    final int cost;
    /** Where a fault of this step is reported. */
    final Location at;
    /** Where running out of operations is reported. */
    final Location statement;

    int op;
    /** The {@link Relation} that a comparison tests. */
    int relation;
    /** The slots of a new array's values. */
    int[] parts = NO_PARTS;

    Instruction next = this;
    /** Where a jump or a call leads. */
    Instruction jump = this;

    Instruction(int op, int target, int left, int right, int cost, Location at, Location statement) {
        this.op = op;
        this.target = target;
        this.left = left;
        this.right = right;
        this.cost = cost;
        this.at = at;
        this.statement = statement;
    }

    /** A copy without links. */
    Instruction with(int newOp, int newTarget) {
        Instruction copy = new Instruction(newOp, newTarget, left, right, cost, at, statement);
        copy.parts = parts;
        copy.relation = relation;
        return copy;
    }
}
