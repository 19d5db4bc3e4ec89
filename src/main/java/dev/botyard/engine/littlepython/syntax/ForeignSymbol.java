package dev.botyard.engine.littlepython.syntax;

import java.util.List;

/**
 * A symbol of another language or of a word processor, and how Little Python writes it.
 *
 * @param meant the token that stands in for it, so that one slip gives one error
 */
record ForeignSymbol(String text, TokenKind meant, String code, String advice) {
    /** A symbol comes before any shorter one that it starts with. */
    static final List<ForeignSymbol> ALL = List.of(
            spelt("&&", TokenKind.AND, "if a > 0 and b > 0 { ... }"),
            spelt("&", TokenKind.AND, "if a > 0 and b > 0 { ... }"),
            spelt("||", TokenKind.OR, "if a > 0 or b > 0 { ... }"),
            spelt("|", TokenKind.OR, "if a > 0 or b > 0 { ... }"),
            spelt("===", TokenKind.IS, "if a is 1 { ... }"),
            spelt("!==", TokenKind.NOT_EQUAL, "if a != 1 { ... }"),
            spelt("!", TokenKind.NOT, "if not a { ... }"),
            spelt("<>", TokenKind.NOT_EQUAL, "if a != 1 { ... }"),
            spelt("≠", TokenKind.NOT_EQUAL, "if a != 1 { ... }"),
            spelt("=<", TokenKind.AT_MOST, "if a <= 1 { ... }"),
            spelt("≤", TokenKind.AT_MOST, "if a <= 1 { ... }"),
            spelt("=>", TokenKind.AT_LEAST, "if a >= 1 { ... }"),
            spelt("≥", TokenKind.AT_LEAST, "if a >= 1 { ... }"),
            spelt(":=", TokenKind.ASSIGN, "a = 1"),
            spelt("−", TokenKind.MINUS, "a = b - 1"),
            spelt("–", TokenKind.MINUS, "a = b - 1"),
            spelt("—", TokenKind.MINUS, "a = b - 1"),
            spelt("×", TokenKind.TIMES, "a = b * 2"),
            spelt("÷", TokenKind.DIVIDE, "a = b / 2"),
            power("**"),
            power("^"));

    private static ForeignSymbol spelt(String text, TokenKind meant, String example) {
        return new ForeignSymbol(
                text,
                meant,
                "unknown_operator",
                "Write `" + meant.text() + "` in place of `" + text + "`, as in `" + example + "`.");
    }

    private static ForeignSymbol power(String text) {
        return new ForeignSymbol(
                text,
                TokenKind.TIMES,
                "unknown_operator",
                "There is no `" + text + "`. For a power, multiply: `a * a` is `a` squared.");
    }
}
