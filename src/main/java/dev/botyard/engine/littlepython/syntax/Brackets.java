package dev.botyard.engine.littlepython.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Pairs brackets ahead of the parser, which can then tell a missing comma from a missing end of the list. */
final class Brackets {
    private Brackets() {}

    /** The round and square opening brackets that are closed before their statement must end. */
    static Set<Token> closedIn(List<Token> tokens) {
        Set<Token> closed = new HashSet<>();
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            TokenKind kind = token.kind();
            if (kind == TokenKind.OPEN_ROUND || kind == TokenKind.OPEN_SQUARE) {
                open.push(token);
            } else if (!open.isEmpty() && kind == closerOf(open.element())) {
                closed.add(open.pop());
            } else if (kind.endsBrackets() || kind == TokenKind.CLOSE_ROUND || kind == TokenKind.CLOSE_SQUARE) {
                open.clear();
            }
        }
        return closed;
    }

    private static TokenKind closerOf(Token opener) {
        return opener.kind() == TokenKind.OPEN_ROUND ? TokenKind.CLOSE_ROUND : TokenKind.CLOSE_SQUARE;
    }
}
