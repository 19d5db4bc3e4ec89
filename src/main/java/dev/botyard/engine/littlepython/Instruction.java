package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;

/**
 * One step of the machine. {@link Op} says what the operands mean.
 *
 * @param cost the operations to count first: a statement's first instruction carries those of the whole statement
 * @param at where a fault of this step is reported
 * @param statement where running out of operations is reported
 */
record Instruction(int op, int target, int left, int right, int cost, Location at, Location statement) {
    Instruction withTarget(int newTarget) {
        return new Instruction(op, newTarget, left, right, cost, at, statement);
    }
}
