package dev.botyard.engine.littlepython;

/**
 * What an {@link Instruction} does with its {@code target}, {@code left} and {@code right}, which are slots unless
 * noted. These are ints because a switch on an enum costs two more loads for each instruction.
 */
final class Op {
    /** target = left */
    static final int COPY = 0;

    // target = left (operator) right
    static final int ADD = 1;
    static final int SUBTRACT = 2;
    static final int MULTIPLY = 3;
    static final int DIVIDE = 4;
    static final int REMAINDER = 5;
    static final int AND = 6;
    static final int OR = 7;
    static final int EQUAL = 8;
    static final int NOT_EQUAL = 9;
    static final int LESS = 10;
    static final int AT_MOST = 11;
    static final int GREATER = 12;
    static final int AT_LEAST = 13;

    // Go on at instruction number target, if left (operator) right.
    static final int JUMP = 14;
    static final int JUMP_IF_EQUAL = 15;
    static final int JUMP_IF_NOT_EQUAL = 16;
    static final int JUMP_IF_LESS = 17;
    static final int JUMP_IF_AT_MOST = 18;
    static final int JUMP_IF_GREATER = 19;
    static final int JUMP_IF_AT_LEAST = 20;

    /** target = left[right] */
    static final int READ_CELL = 21;
    /** left[right] = target */
    static final int WRITE_CELL = 22;
    /** target = an array of the stack's top values; left is their number. */
    static final int MAKE_ARRAY = 23;
    /** Puts left on the stack. */
    static final int PUSH = 24;
    /** target = the value taken off the stack */
    static final int POP = 25;
    /** target = the result of function number left */
    static final int CALL = 26;
    /** Ends the call with the value of left. */
    static final int RETURN = 27;
    /** target = the next random number */
    static final int RANDOM = 28;
    /** From now on the global in target exists. */
    static final int DEFINE = 29;

    static final int HALT = 30;

    private Op() {}

    static int of(TokenKind operator) {
        return switch (operator) {
            case PLUS -> ADD;
            case MINUS -> SUBTRACT;
            case TIMES -> MULTIPLY;
            case DIVIDE -> DIVIDE;
            case REMAINDER -> REMAINDER;
            case AND -> AND;
            case OR -> OR;
            // `not x` is `0 is x`, as `-x` is `0 - x`.
            case EQUAL, NOT -> EQUAL;
            case NOT_EQUAL -> NOT_EQUAL;
            case LESS -> LESS;
            case AT_MOST -> AT_MOST;
            case GREATER -> GREATER;
            case AT_LEAST -> AT_LEAST;
            case OPEN_SQUARE -> READ_CELL;
            default -> throw new IllegalArgumentException("Not an operator: " + operator);
        };
    }

    /** The jump that is taken when the comparison's outcome is the one given. */
    static int jumpWhen(TokenKind comparison, boolean outcome) {
        return switch (comparison) {
            case EQUAL -> outcome ? JUMP_IF_EQUAL : JUMP_IF_NOT_EQUAL;
            case NOT_EQUAL -> outcome ? JUMP_IF_NOT_EQUAL : JUMP_IF_EQUAL;
            case LESS -> outcome ? JUMP_IF_LESS : JUMP_IF_AT_LEAST;
            case AT_MOST -> outcome ? JUMP_IF_AT_MOST : JUMP_IF_GREATER;
            case GREATER -> outcome ? JUMP_IF_GREATER : JUMP_IF_AT_MOST;
            case AT_LEAST -> outcome ? JUMP_IF_AT_LEAST : JUMP_IF_LESS;
            default -> throw new IllegalArgumentException("Not a comparison: " + comparison);
        };
    }
}
