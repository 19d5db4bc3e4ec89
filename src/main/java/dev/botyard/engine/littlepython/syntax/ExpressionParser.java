package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.littlepython.syntax.Expression.ArrayLiteral;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Expression.Link;
import dev.botyard.engine.littlepython.syntax.Expression.Literal;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.Expression.Prefix;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Parses expressions, one method to a level of precedence. Throws {@link ScriptError} where it is stuck. */
final class ExpressionParser {
    private final TokenStream tokens;

    private enum Place {
        /** Where the next statement may start after any value. */
        STATEMENT,
        /** In a condition or in brackets, where {@code =} can only be a slip for {@code is}. */
        ENCLOSED,
        /** Enclosed, and where the list's next item may start after any value. */
        ITEM
    }

    private Place place = Place.STATEMENT;

    ExpressionParser(TokenStream tokens) {
        this.tokens = tokens;
    }

    Expression expression() {
        return chain(this::negation, kind -> kind == TokenKind.AND || kind == TokenKind.OR);
    }

    /** What follows {@code =}. */
    Expression assignedValue() {
        return required(this::expression);
    }

    /** What follows an operator. An assignment on the next line is no value: the value was left out. */
    private Expression required(Supplier<Expression> value) {
        if (place == Place.STATEMENT && tokens.atLineEnd() && tokens.atAssignment()) {
            Token operator = tokens.previous();
            throw new ScriptError(
                    "missing_value",
                    "The line ends with " + operator.shown() + ", but a value must follow it, as in `x = y + 1`.",
                    operator.at());
        }
        return value.get();
    }

    /** A condition, or an expression in brackets. */
    Expression enclosedExpression() {
        return expressionIn(Place.ENCLOSED);
    }

    private Expression expressionIn(Place inner) {
        Place outer = place;
        place = inner;
        try {
            return expression();
        } finally {
            place = outer;
        }
    }

    /** The items up to and with the closing bracket. A comma may follow each, and one warning covers those left out. */
    <T> List<T> list(Token opener, TokenKind closer, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        boolean warned = false;
        while (!tokens.at(closer) && !isCutOff(opener)) {
            items.add(item.get());
            if (tokens.take(TokenKind.COMMA)) {
                continue;
            }
            if (!atItemWithoutComma(opener)) {
                break;
            }
            if (!warned) {
                tokens.noteOmission(
                        "missing_comma",
                        "This " + tokens.peek().shown() + " starts a new item. Put `,` between the items of a list.");
                warned = true;
            }
        }
        close(opener, closer, "`,` or `" + closer.text() + "`");
        return items;
    }

    /** Whether the list lacks its closing bracket, and the next line is a statement. */
    private boolean isCutOff(Token opener) {
        return !tokens.isClosed(opener)
                && tokens.atLineEnd()
                && (tokens.peek().kind().endsBrackets() || tokens.atAssignment());
    }

    private boolean atItemWithoutComma(Token opener) {
        boolean mayBeStatement = tokens.at(TokenKind.NAME) && (tokens.atLineEnd() || tokens.atAssignment());
        return tokens.peek().kind().startsValue()
                && (tokens.isClosed(opener) || !mayBeStatement)
                && ForeignSyntaxDetector.miscasedKeyword(tokens).isEmpty();
    }

    private Expression negation() {
        return tokens.at(TokenKind.NOT) ? prefix(this::negation) : comparison();
    }

    private Expression comparison() {
        return chain(this::sum, kind -> kind.isComparison() || (place != Place.STATEMENT && kind == TokenKind.ASSIGN));
    }

    private Expression sum() {
        return chain(this::product, kind -> kind == TokenKind.PLUS || kind == TokenKind.MINUS);
    }

    private Expression product() {
        return chain(
                this::signed,
                kind -> kind == TokenKind.TIMES || kind == TokenKind.DIVIDE || kind == TokenKind.REMAINDER);
    }

    private Expression signed() {
        return tokens.at(TokenKind.MINUS) || tokens.at(TokenKind.PLUS) ? prefix(this::signed) : indexed();
    }

    private Expression prefix(Supplier<Expression> operand) {
        Token operator = tokens.take();
        return new Prefix(operator.kind(), tokens.nested(operator, () -> required(operand)), operator.at());
    }

    private Expression chain(Supplier<Expression> operand, Predicate<TokenKind> isOperator) {
        Location start = tokens.peek().at();
        Expression first = operand.get();
        List<Link> links = new ArrayList<>();
        while (isOperator.test(tokens.peek().kind())) {
            Token operator = tokens.take();
            links.add(new Link(meaningOf(operator), required(operand), operator.at()));
        }
        return links.isEmpty() ? first : new Chain(first, links, start);
    }

    private TokenKind meaningOf(Token operator) {
        if (operator.kind() == TokenKind.ASSIGN) {
            tokens.report(new Diagnostic(
                    "assignment_in_condition",
                    "`=` sets a variable. To compare, write `is`, as in `if x is 1 { ... }`.",
                    operator.at()));
            return TokenKind.EQUAL;
        }
        if (operator.kind() == TokenKind.IS) {
            return tokens.take(TokenKind.NOT) ? TokenKind.NOT_EQUAL : TokenKind.EQUAL;
        }
        return operator.kind();
    }

    private Expression indexed() {
        Location start = tokens.peek().at();
        boolean literal = tokens.at(TokenKind.OPEN_SQUARE) || tokens.at(TokenKind.NUMBER);
        Expression array = primary();
        if (literal && place == Place.ITEM) {
            // `[[1, 2] [3]]` has two rows.
            return array;
        }
        List<Link> indexes = new ArrayList<>();
        while (tokens.at(TokenKind.OPEN_SQUARE)) {
            Token opener = tokens.take();
            indexes.add(new Link(opener.kind(), bracketed(opener, TokenKind.CLOSE_SQUARE), opener.at()));
        }
        return indexes.isEmpty() ? array : new Chain(array, indexes, start);
    }

    private Expression primary() {
        Token token = tokens.peek();
        return switch (token.kind()) {
            case NUMBER -> new Literal(Long.parseLong(tokens.take().text()), token.at());
            case NAME -> nameOrCall(tokens.take());
            case OPEN_ROUND -> bracketed(tokens.take(), TokenKind.CLOSE_ROUND);
            case OPEN_SQUARE -> new ArrayLiteral(items(tokens.take(), TokenKind.CLOSE_SQUARE), token.at());
            default -> throw missingValue(token);
        };
    }

    private Expression nameOrCall(Token name) {
        return tokens.at(TokenKind.OPEN_ROUND)
                ? new Call(name.text(), items(tokens.take(), TokenKind.CLOSE_ROUND), name.at())
                : new Name(name.text(), name.at());
    }

    private List<Expression> items(Token opener, TokenKind closer) {
        return tokens.nested(opener, () -> list(opener, closer, () -> expressionIn(Place.ITEM)));
    }

    private Expression bracketed(Token opener, TokenKind closer) {
        Expression inside = tokens.nested(opener, this::enclosedExpression);
        close(opener, closer, "`" + closer.text() + "`");
        return inside;
    }

    private void close(Token opener, TokenKind closer, String expected) {
        if (tokens.take(closer)) {
            return;
        }
        Token found = tokens.peek();
        if (tokens.atLineEnd() || tokens.at(TokenKind.OPEN_CURLY) || tokens.at(TokenKind.CLOSE_CURLY)) {
            String detail = "This " + opener.shown() + " is never closed. Put " + expected + " before " + found.shown();
            throw new ScriptError("unclosed_bracket", detail + ".", opener.at());
        }
        String advice = "Put " + expected + " or an operator before " + found.shown() + ".";
        throw ForeignSyntaxDetector.blame(
                tokens, MissingOperator.inWords(tokens).orElse(new Diagnostic("unexpected_token", advice, found.at())));
    }

    private ScriptError missingValue(Token found) {
        if (found.kind() == TokenKind.NOT) {
            return new ScriptError(
                    "misplaced_not", "Here `not` needs brackets around it, as in `1 + (not x)`.", found.at());
        }
        Token before = tokens.previous();
        if (before.kind() == TokenKind.IS && found.kind().isComparison()) {
            return new ScriptError(
                    "unexpected_token",
                    "Leave out `is` before " + found.shown() + ", as in `if x " + found.text() + " 1 { ... }`.",
                    before.at());
        }
        return new ScriptError(
                "missing_value",
                "A number, a name or a bracket must follow " + before.shown() + ", not " + found.shown() + ".",
                tokens.atLineEnd() ? before.at() : found.at());
    }
}
