package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.littlepython.syntax.TokenKind;

/**
 * What an {@link Instruction} does with its {@code target}, {@code left} and {@code right}, which are slots unless
 * noted. These are ints because an enum costs more loads for each instruction, and the machine tests ranges of them.
 */
public final class Opcode {
    // target = left (operator) right
    public static final int ADD = 0;
    public static final int SUBTRACT = 1;
    public static final int MULTIPLY = 2;
    public static final int DIVIDE = 3;
    public static final int REMAINDER = 4;

    public static final int AND = 5;
    public static final int OR = 6;
    /** target = left[right] */
    public static final int READ_CELL = 7;
    /** target = whether left and right are in the instruction's {@link Relation} */
    public static final int COMPARE = 8;

    /** Goes on at the jump's end if left and right are in the instruction's {@link Relation}. */
    public static final int JUMP_IF = 9;
    /** target = left */
    public static final int COPY = 10;

    /** Goes on at the jump's end. */
    public static final int JUMP = 11;
    /** left[right] = target */
    public static final int WRITE_CELL = 12;
    /** target = a new array of the instruction's parts */
    public static final int MAKE_ARRAY = 13;
    /** Puts left on the stack. */
    public static final int PUSH = 14;
    /** target = the value taken off the stack */
    public static final int POP = 15;
    /** target = the result of the function at the jump's end; left is this instruction's number. */
    public static final int CALL = 16;
    /** Ends the call with the value of left. */
    public static final int RETURN = 17;
    /** target = the next random number */
    public static final int RANDOM = 18;
    /** From now on the global in target exists. */
    public static final int DEFINE = 19;
    /** target = 0, unless that global exists */
    public static final int CLEAR_LOCAL = 20;

    // Set aside, and bring back, what frame number left lists.
    public static final int OPEN_FRAME = 21;
    public static final int CLOSE_FRAME = 22;

    public static final int HALT = 23;

    /** The output, or a cell of it, has just been set here. */
    public static final int NOTE_OUTPUT = 24;

    private Opcode() {}

    /** Whether this is an operator or an index, which reads its operands and then only sets its target. */
    static boolean isOperator(int op) {
        return op <= COMPARE;
    }

    static int of(TokenKind operator) {
        return switch (operator) {
            case PLUS -> ADD;
            case MINUS -> SUBTRACT;
            case TIMES -> MULTIPLY;
            case DIVIDE -> DIVIDE;
            case REMAINDER -> REMAINDER;
            case AND -> AND;
            case OR -> OR;
            case OPEN_SQUARE -> READ_CELL;
            case NOT, EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> COMPARE;
            default -> throw new IllegalArgumentException("Not an operator: " + operator);
        };
    }
}
