package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;
import dev.botyard.engine.text.TextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Cuts source into tokens. It reports what is not Little Python and stands in the token that was probably meant. */
public final class Scanner {
    private static final String QUOTES = "\"'`“”„‘’«»";
    private static final List<String> COMPOUND_ASSIGNMENTS = List.of("+=", "-=", "*=", "/=", "%=");

    private final TextCursor cursor;
    private final Diagnostics errors;
    private final List<Token> tokens = new ArrayList<>();

    private Scanner(String source, Diagnostics errors) {
        this.cursor = new TextCursor(source);
        this.errors = errors;
    }

    /** The last token is always {@link TokenKind#END}. */
    public static List<Token> scan(String source, Diagnostics errors) {
        Scanner scanner = new Scanner(source, errors);
        scanner.cursor.skipSpaceAndComments();
        while (scanner.cursor.peek() != TextCursor.END) {
            scanner.token(scanner.cursor.peek(), scanner.cursor.location());
            scanner.cursor.skipSpaceAndComments();
        }
        scanner.add(TokenKind.END, "", scanner.cursor.location());
        return scanner.tokens;
    }

    public static boolean isName(String text) {
        return !text.isEmpty()
                && !isDigit(text.charAt(0))
                && text.codePoints().allMatch(Scanner::isNamePart)
                && !TokenKind.KEYWORDS.containsKey(text);
    }

    private void token(int first, Location at) {
        if (isDigit(first)) {
            number(at);
        } else if (isNamePart(first)) {
            word(cursor.takeWhile(Scanner::isNamePart), at);
        } else if (QUOTES.indexOf(first) >= 0) {
            quotedText(at);
        } else if (first == '.') {
            dot(at);
        } else if (cursor.startsWith("//") || cursor.startsWith("/*")) {
            foreignComment(at);
        } else if (!compoundAssignment(at) && !symbol(at)) {
            strayCharacter(at);
        }
    }

    private void word(String text, Location at) {
        add(TokenKind.KEYWORDS.getOrDefault(text, TokenKind.NAME), text, at);
    }

    private void number(Location at) {
        String digits = cursor.takeWhile(Scanner::isDigit);
        if (cursor.peek() == '.') {
            cursor.advance();
            fraction(digits + "." + cursor.takeWhile(Scanner::isDigit), at);
            return;
        }
        Location after = cursor.location();
        String letters = cursor.takeWhile(Scanner::isNamePart);
        if (!letters.isEmpty() && !TokenKind.KEYWORDS.containsKey(letters)) {
            errors.add(
                    "bad_name",
                    Spelling.quote(digits + letters) + " is neither a number nor a name, since a name cannot start"
                            + " with a digit. To multiply, write `*`, as in `2 * x`.",
                    at);
            add(TokenKind.NAME, digits + letters, at);
            return;
        }
        add(TokenKind.NUMBER, fitting(digits, at), at);
        if (!letters.isEmpty()) {
            word(letters, after);
        }
    }

    private String fitting(String digits, Location at) {
        try {
            return Long.toString(Long.parseLong(digits));
        } catch (NumberFormatException tooLarge) {
            errors.add(
                    "number_too_large",
                    Spelling.quote(digits) + " is too large. The largest number is " + Long.MAX_VALUE + ".",
                    at);
            return "0";
        }
    }

    private void dot(Location at) {
        cursor.advance();
        if (isDigit(cursor.peek())) {
            fraction("." + cursor.takeWhile(Scanner::isDigit), at);
        } else {
            errors.add(
                    "unexpected_character",
                    "Little Python has no `.` and no methods. To add to an array, assign to its next cell, as in"
                            + " `seen[n] = 1`.",
                    at);
            cursor.takeWhile(Scanner::isNamePart);
            add(TokenKind.PLUS, ".", at);
        }
    }

    private void fraction(String text, Location at) {
        errors.add(
                "fraction",
                "Little Python has only whole numbers (integers), so " + Spelling.quote(text)
                        + " will not do. Multiply and then divide: `x * 3 / 2` is one and a half times `x`.",
                at);
        add(TokenKind.NUMBER, "0", at);
    }

    private void quotedText(Location at) {
        String tripled = Character.toString(cursor.peek()).repeat(3);
        if (take(tripled)) {
            docstring(tripled, at);
            return;
        }
        cursor.advance();
        String text = cursor.takeWhile(next -> QUOTES.indexOf(next) < 0 && next != '\n' && next != '\r');
        if (QUOTES.indexOf(cursor.peek()) >= 0) {
            cursor.advance();
        }
        String advice = isName(text)
                ? "Write the name without quotes: " + Spelling.quote(text) + "."
                : "Write a number or a name without quotes, or start a comment with `#`.";
        errors.add("quoted_text", "Little Python has no text (strings), only numbers and arrays. " + advice, at);
        add(TokenKind.NUMBER, "0", at);
    }

    private void docstring(String quotes, Location at) {
        errors.add(
                "foreign_comment",
                "Little Python has no text between triple quotes. Start each line of a comment with `#`.",
                at);
        skipPast(quotes);
        TokenKind last =
                tokens.isEmpty() ? TokenKind.END : tokens.get(tokens.size() - 1).kind();
        if (last == TokenKind.ASSIGN || last.wantsMore()) {
            add(TokenKind.NUMBER, "0", at);
        }
    }

    private void foreignComment(Location at) {
        if (cursor.startsWith("//")) {
            errors.add(
                    "foreign_comment",
                    "A comment starts with `#`, not `//`, as in `# note`. To divide, write one `/`: it rounds down.",
                    at);
            cursor.skipRestOfLine();
            return;
        }
        errors.add("foreign_comment", "There is no `/* ... */`. Start each line of a comment with `#`.", at);
        skipPast("*/");
    }

    private void skipPast(String closer) {
        while (cursor.peek() != TextCursor.END && !take(closer)) {
            cursor.advance();
        }
    }

    private boolean compoundAssignment(Location at) {
        for (String symbol : COMPOUND_ASSIGNMENTS) {
            if (take(symbol)) {
                Token last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
                String name = last != null && last.kind() == TokenKind.NAME ? last.text() : "x";
                errors.add(ForeignSyntaxDetector.writeInFull(symbol, name, at));
                add(TokenKind.ASSIGN, symbol, at);
                return true;
            }
        }
        return false;
    }

    /** Takes the longest symbol that fits, be it Little Python's or not. */
    private boolean symbol(Location at) {
        TokenKind own = ownSymbol();
        int ownLength = own == null ? 0 : own.text().length();
        for (ForeignSymbol foreign : ForeignSymbol.ALL) {
            if (foreign.text().length() > ownLength && take(foreign.text())) {
                errors.add(foreign.code(), foreign.advice(), at);
                add(foreign.meant(), foreign.text(), at);
                return true;
            }
        }
        if (own == null) {
            return false;
        }
        take(own.text());
        add(own, own.text(), at);
        return true;
    }

    private @Nullable TokenKind ownSymbol() {
        for (TokenKind kind : TokenKind.SYMBOLS) {
            if (cursor.startsWith(kind.text())) {
                return kind;
            }
        }
        return null;
    }

    private void strayCharacter(Location at) {
        int stray = cursor.advance();
        cursor.takeWhile(next -> next == stray);
        String number = String.format(Locale.ROOT, "U+%04X", stray);
        String shown = switch (Character.getType(stray)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED ->
                "An invisible character (" + number + ")";
            default -> "The character `" + Character.toString(stray) + "` (" + number + ")";
        };
        errors.add("unexpected_character", shown + " has no meaning in Little Python. Delete it.", at);
    }

    private boolean take(String symbol) {
        if (!cursor.startsWith(symbol)) {
            return false;
        }
        for (int i = 0; i < symbol.length(); i++) {
            cursor.advance();
        }
        return true;
    }

    private void add(TokenKind kind, String text, Location at) {
        tokens.add(new Token(kind, text, at));
    }

    private static boolean isDigit(int codePoint) {
        return codePoint >= '0' && codePoint <= '9';
    }

    private static boolean isNamePart(int codePoint) {
        return codePoint == '_' || isDigit(codePoint) || Character.isLetter(codePoint);
    }
}
