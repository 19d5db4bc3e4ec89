package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.littlepython.syntax.TokenKind;

/** A comparison as the set of orders that make it true, a bit for each, so that testing one takes no branch. */
public final class Relation {
    static final int NONE = 0;

    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;

    private Relation() {}

    /** {@link #NONE} for an operator that does not compare. */
    static int of(TokenKind operator) {
        return switch (operator) {
            // `not x` is `0 is x`, as `-x` is `0 - x`.
            case EQUAL, NOT -> EQUAL;
            case NOT_EQUAL -> LESS | GREATER;
            case LESS -> LESS;
            case AT_MOST -> LESS | EQUAL;
            case GREATER -> GREATER;
            case AT_LEAST -> GREATER | EQUAL;
            default -> NONE;
        };
    }

    static int opposite(int relation) {
        return relation ^ (LESS | EQUAL | GREATER);
    }

    /** 1 if the numbers are in the relation, or else 0. */
    public static int test(int relation, long left, long right) {
        int order = (left >= right ? 1 : 0) + (left > right ? 1 : 0);
        return (relation >> order) & 1;
    }
}
