package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Recognises statements written as in other languages. Words such as {@code while} and {@code If} are legal names, so
 * they are errors only where the script does not use them as names.
 */
final class ForeignSyntaxDetector {
    private static final Map<String, TokenKind> OTHER_WORDS = Map.of(
            "def", TokenKind.FUNC,
            "function", TokenKind.FUNC,
            "elseif", TokenKind.ELIF,
            "elsif", TokenKind.ELIF);
    private static final Set<String> DECLARATIONS = Set.of("var", "let", "const", "int", "global");

    private final TokenStream tokens;
    private final Set<String> functions = new HashSet<>();

    ForeignSyntaxDetector(TokenStream tokens) {
        this.tokens = tokens;
        for (int ahead = 0; tokens.peek(ahead).kind() != TokenKind.END; ahead++) {
            if (tokens.peek(ahead).kind() == TokenKind.FUNC) {
                functions.add(tokens.peek(ahead + 1).text());
            }
        }
    }

    /** At the start of a statement: reports a foreign word, and leaves the tokens as if the right one stood there. */
    void correctFirstWord() {
        Token word = tokens.peek();
        if (word.kind() != TokenKind.NAME || isUsedAsName(word, tokens.peek(1))) {
            return;
        }
        String lowerCase = word.text().toLowerCase(Locale.ROOT);
        TokenKind keyword = TokenKind.KEYWORDS.get(lowerCase);
        TokenKind otherWord = OTHER_WORDS.get(lowerCase);
        if (keyword != null) {
            tokens.report(wrongCase(word));
            tokens.correctTo(keyword);
        } else if (otherWord != null) {
            String example = otherWord == TokenKind.FUNC ? "func twice(x) { return 2 * x }" : "elif x is 2 { ... }";
            report(word, "Write `" + otherWord.text() + "` in place of " + word.shown() + ", as in `" + example + "`.");
            tokens.correctTo(otherWord);
        } else if (lowerCase.equals("while")) {
            report(word, "There is no `while`. Write a `for` loop with only a condition: `for ; x < 3; { ... }`.");
            tokens.correctTo(TokenKind.IF);
        } else if (DECLARATIONS.contains(lowerCase) && isNameOnLine(tokens.peek(1), word.line())) {
            report(word, "Leave out " + word.shown() + ". A variable is made by setting it, as in `x = 1`.");
            tokens.take();
        }
    }

    /** Refuses {@code x++} and {@code x--} as statements. With an operand after them they are two signs. */
    void refuseIncrement() {
        Token name = tokens.peek();
        Token sign = tokens.peek(1);
        Token after = tokens.peek(3);
        boolean doubled = (sign.kind() == TokenKind.PLUS || sign.kind() == TokenKind.MINUS)
                && tokens.peek(2).kind() == sign.kind();
        boolean operandFollows = after.line() == sign.line()
                && (after.kind() == TokenKind.NAME
                        || after.kind() == TokenKind.NUMBER
                        || after.kind() == TokenKind.OPEN_ROUND);
        if (name.kind() == TokenKind.NAME && doubled && !operandFollows) {
            throw new ScriptError(writeInFull(sign.text().repeat(2), name.text(), sign.at()));
        }
    }

    static Diagnostic writeInFull(String symbol, String name, Location at) {
        String example = Spelling.quote(name + " = " + name + " " + symbol.charAt(0) + " 1");
        return new Diagnostic(
                "compound_assignment", "There is no `" + symbol + "`. Write it in full, as in " + example + ".", at);
    }

    /** Blames a keyword with a capital letter, if one is beside the place where the parser is stuck. */
    static ScriptError blame(TokenStream tokens, Diagnostic otherwise) {
        return new ScriptError(
                miscasedKeyword(tokens).map(ForeignSyntaxDetector::wrongCase).orElse(otherwise));
    }

    static Optional<Token> miscasedKeyword(TokenStream tokens) {
        return Stream.of(tokens.peek(), tokens.previous())
                .filter(token -> token.kind() == TokenKind.NAME
                        && TokenKind.KEYWORDS.containsKey(token.text().toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    private static Diagnostic wrongCase(Token word) {
        String keyword = word.text().toLowerCase(Locale.ROOT);
        return new Diagnostic(
                "keyword_case", "Write `" + keyword + "` in small letters, not " + word.shown() + ".", word.at());
    }

    private boolean isUsedAsName(Token word, Token next) {
        return next.kind() == TokenKind.ASSIGN
                || next.kind() == TokenKind.OPEN_SQUARE
                || (next.kind() == TokenKind.OPEN_ROUND && functions.contains(word.text()));
    }

    private static boolean isNameOnLine(Token token, int line) {
        return token.kind() == TokenKind.NAME && token.line() == line;
    }

    private void report(Token word, String advice) {
        tokens.report(new Diagnostic("foreign_keyword", advice, word.at()));
    }
}
