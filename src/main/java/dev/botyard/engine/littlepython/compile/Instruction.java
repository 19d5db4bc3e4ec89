package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.text.Location;

/**
 * One step of the machine. {@link Opcode} says what the operands mean. Steps are linked, since following a link needs
 * no bounds check. Nothing changes once the {@link Assembler} has finished.
 */
public final class Instruction {
    private static final int[] NO_PARTS = {};

    public final int target;
    public final int left;
    public final int right;
    /** The operations to count first: a statement's first instruction carries those of the whole statement. */
    public final int cost;
    /** Where a fault of this step is reported. */
    public final Location at;
    /** Where running out of operations is reported. */
    public final Location statement;

    public int op;
    /** The {@link Relation} that a comparison tests. */
    public int relation;
    /** The slots of a new array's values. */
    public int[] parts = NO_PARTS;

    public Instruction next = this;
    /** Where a jump or a call leads. */
    public Instruction jump = this;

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
