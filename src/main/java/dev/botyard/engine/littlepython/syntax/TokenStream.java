package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The parsers' place in the tokens, how deeply they are nested there, and how they go on after an error. */
final class TokenStream {
    private final List<Token> all;
    private final Diagnostics errors;
    private final Diagnostics omissions = new Diagnostics();
    private final Set<Token> closedBrackets;
    private int next;
    private int nesting;

    TokenStream(List<Token> all, Diagnostics errors) {
        this.all = all;
        this.errors = errors;
        this.closedBrackets = Brackets.closedIn(all);
    }

    Token peek() {
        return all.get(next);
    }

    Token peek(int ahead) {
        return all.get(Math.min(next + ahead, all.size() - 1));
    }

    Token previous() {
        return all.get(Math.max(next - 1, 0));
    }

    boolean at(TokenKind kind) {
        return peek().kind() == kind;
    }

    /** Whether the next token is the first of its line, or there is none. */
    boolean atLineEnd() {
        return at(TokenKind.END) || peek().line() != previous().line();
    }

    boolean isClosed(Token opener) {
        return closedBrackets.contains(opener);
    }

    /** Whether a name or a cell comes next, and then {@code =} on the same line. */
    boolean atAssignment() {
        int depth = 0;
        for (int ahead = 1; at(TokenKind.NAME) && peek(ahead).line() == peek().line(); ahead++) {
            TokenKind kind = peek(ahead).kind();
            if (kind == TokenKind.OPEN_SQUARE) {
                depth++;
            } else if (depth == 0 || kind.endsBrackets()) {
                return depth == 0 && kind == TokenKind.ASSIGN;
            } else if (kind == TokenKind.CLOSE_SQUARE) {
                depth--;
            }
        }
        return false;
    }

    Token take() {
        Token token = peek();
        if (token.kind() != TokenKind.END) {
            next++;
        }
        return token;
    }

    boolean take(TokenKind kind) {
        boolean found = at(kind);
        if (found) {
            take();
        }
        return found;
    }

    /** Reads the next token as the one that was meant. */
    void correctTo(TokenKind meant) {
        all.set(next, new Token(meant, peek().text(), peek().at()));
    }

    /** Parses something inside a block, a bracket or a prefix operator. Only these make the parsers recurse. */
    <T> T nested(Token opener, Supplier<T> parser) {
        if (nesting == Limits.NESTING) {
            errors.add(
                    "nesting_too_deep",
                    "Blocks, brackets and signs go more than " + Limits.NESTING
                            + " deep here. Move the inner part into a variable or a function.",
                    opener.at());
            throw new Abandoned();
        }
        nesting++;
        try {
            return parser.get();
        } finally {
            nesting--;
        }
    }

    void report(Diagnostic error) {
        errors.add(error);
    }

    /** Warns that a separator, which the script can do without, is left out before the next token. */
    void noteOmission(String code, String detail) {
        omissions.add(code, detail, peek().at());
    }

    Diagnostics omissions() {
        return omissions;
    }

    /** Reports an error that may only be the echo of an earlier one on its line. */
    void reportUnlessEcho(Diagnostic error) {
        if (!errors.hasAnyOnLine(error.at().line())) {
            errors.add(error);
        }
    }

    /** Reports the error, and skips to a curly bracket or to a line that seems to start a statement. */
    void recover(ScriptError error) {
        reportUnlessEcho(error.diagnostic());
        while (!atFreshStart()) {
            take();
        }
    }

    private boolean atFreshStart() {
        return switch (peek().kind()) {
            case END, OPEN_CURLY, CLOSE_CURLY -> true;
            case IF, ELIF, ELSE, FOR, FUNC, RETURN -> atLineEnd();
            case NAME -> atLineEnd() && (!previous().kind().wantsMore() || atAssignment());
            default -> false;
        };
    }

    /** Ends the parse, after an error that leaves no sensible place to go on from. */
    static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Abandoned() {
            super(null, null, false, false);
        }
    }
}
