package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.Diagnostic;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Explains why a condition stopped short, when more follows it and no operator joins the two. */
final class MissingOperator {
    private static final String CODE = "missing_operator";

    private MissingOperator() {}

    /** For a header that ends before the next token, although its block comes later. */
    static Diagnostic beforeBlock(TokenStream tokens, Token keyword) {
        Token found = tokens.peek();
        boolean filler = found.text().equals("then") || found.text().equals("do");
        if (keyword.kind() == TokenKind.FUNC || filler || !found.kind().startsValue()) {
            return new Diagnostic(
                    "unexpected_token",
                    found.shown() + " cannot stand here, before the `{` of this " + keyword.shown() + ".",
                    found.at());
        }
        String detail = "An operator is missing between " + tokens.previous().shown() + " and " + found.shown()
                + ". Put one such as `is`, `<`, `+`, `and` or `or` there.";
        return inWords(tokens).orElse(new Diagnostic(CODE, detail, found.at()));
    }

    /** The error for an operator that is written as in English or Python, if the next token is part of one. */
    static Optional<Diagnostic> inWords(TokenStream tokens) {
        Token found = tokens.peek();
        boolean negated = found.kind() == TokenKind.NOT;
        Token word = negated ? tokens.peek(1) : found;
        String advice = negated && word.kind() == TokenKind.IS
                ? "Write `is not`, in that order, as in `if x is not 1 { ... }`."
                : adviceFor(word);
        return Optional.ofNullable(advice == null ? adviceFor(tokens.previous()) : advice)
                .map(hint -> new Diagnostic(CODE, "An operator is missing here. " + hint, found.at()));
    }

    private static @Nullable String adviceFor(Token word) {
        return switch (word.text().toLowerCase(Locale.ROOT)) {
            case "in" -> "There is no `in`. Compare with each value, as in `x is 1 or x is 2`.";
            case "isnt" -> "Write `is not` in place of " + word.shown() + ".";
            case "equal", "equals" -> "To compare, write only `is` or `is not`, as in `x is 1`.";
            case "greater", "less", "than" -> "To compare sizes, write `>` or `<` without `is`, as in `x > 1`.";
            default -> null;
        };
    }
}
