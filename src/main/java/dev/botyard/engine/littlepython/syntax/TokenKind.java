package dev.botyard.engine.littlepython.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public enum TokenKind {
    NUMBER(""),
    NAME(""),
    END(""),
    IF("if"),
    ELIF("elif"),
    ELSE("else"),
    FOR("for"),
    FUNC("func"),
    RETURN("return"),
    AND("and"),
    OR("or"),
    NOT("not"),
    IS("is"),
    // A symbol comes before any shorter one that it starts with.
    EQUAL("=="),
    NOT_EQUAL("!="),
    AT_MOST("<="),
    AT_LEAST(">="),
    LESS("<"),
    GREATER(">"),
    ASSIGN("="),
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    OPEN_ROUND("("),
    CLOSE_ROUND(")"),
    OPEN_SQUARE("["),
    CLOSE_SQUARE("]"),
    OPEN_CURLY("{"),
    CLOSE_CURLY("}"),
    COMMA(","),
    SEMICOLON(";"),
    /** No part of the language, but the parser knows best what was meant by it. */
    COLON(":");

    public static final Map<String, TokenKind> KEYWORDS = Stream.of(IF, ELIF, ELSE, FOR, FUNC, RETURN, AND, OR, NOT, IS)
            .collect(Collectors.toUnmodifiableMap(TokenKind::text, kind -> kind));
    static final List<TokenKind> SYMBOLS = Arrays.stream(values())
            .filter(kind -> !kind.text.isEmpty() && !KEYWORDS.containsKey(kind.text))
            .toList();

    private final String text;

    TokenKind(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    boolean isKeyword() {
        return KEYWORDS.containsKey(text);
    }

    public boolean isComparison() {
        return switch (this) {
            case IS, EQUAL, NOT_EQUAL, AT_MOST, AT_LEAST, LESS, GREATER -> true;
            default -> false;
        };
    }

    /** Whether a line that ends with this token must go on. */
    boolean wantsMore() {
        return switch (this) {
            case AND, OR, NOT, PLUS, MINUS, TIMES, DIVIDE, REMAINDER, COMMA, OPEN_ROUND, OPEN_SQUARE -> true;
            default -> isComparison();
        };
    }

    boolean startsValue() {
        return switch (this) {
            case NAME, NUMBER, NOT, PLUS, MINUS, OPEN_ROUND, OPEN_SQUARE -> true;
            default -> false;
        };
    }

    /** Whether this belongs to a statement, and so cannot stand between round or square brackets. */
    boolean endsBrackets() {
        return switch (this) {
            case END, IF, ELIF, ELSE, FOR, FUNC, RETURN, SEMICOLON, OPEN_CURLY, CLOSE_CURLY -> true;
            default -> false;
        };
    }
}
