package dev.botyard.http.rosters;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text with single spaces and none at its ends, and what it looks like. */
final class Cell {
    static final Cell EMPTY = new Cell("");

    /** Far too long for a name already, and short enough for any pattern. */
    private static final int MOST_READ = 500;

    private static final Pattern SPACES = Pattern.compile("[\\p{Zs}\\u200B\\uFEFF]+");

    /** Numbers, dates, class names such as 9b, and mail addresses. */
    private static final Pattern DATA = Pattern.compile("[^\\p{L}]*+|\\p{L}{0,2}\\d[\\d ./-]*+\\p{L}?|[^\\s@]++@\\S+");

    private static final Pattern NOT_IN_NAMES = Pattern.compile("[\\d:@?<>=#/\\\\_%]");

    /** A word in lower case that is too long for a "van" or a "della". */
    private static final Pattern COMMON_WORD =
            Pattern.compile("(^| )(?!dell[aeo]\\b)\\p{Ll}[\\p{Ll}\\p{Lm}]{3}|['’]s ");

    final String text;
    private @Nullable List<Word> words;
    private @Nullable Boolean mayBeName;

    private Cell(String text) {
        this.text = text;
    }

    static Cell of(String raw) {
        String text = tidy(raw);
        if (text.length() > MOST_READ && text.codePointCount(0, text.length()) > MOST_READ) {
            return new Cell(text.substring(0, text.offsetByCodePoints(0, MOST_READ)));
        }
        return text.isEmpty() ? EMPTY : new Cell(text);
    }

    static String tidy(String text) {
        return Normalizer.normalize(SPACES.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    List<Word> words() {
        if (words == null) {
            words = Word.in(text);
        }
        return words;
    }

    boolean has(Word... kinds) {
        return Arrays.stream(kinds).anyMatch(words()::contains);
    }

    /** Whether it has words of these kinds, and otherwise only links between them. */
    boolean isOnly(Word... kinds) {
        List<Word> wanted = List.of(kinds);
        return has(kinds) && words().stream().allMatch(word -> word == Word.LINK || wanted.contains(word));
    }

    /** Whether it says something, and all in the words of headings and titles. */
    boolean isLabel() {
        return !has(Word.UNKNOWN, Word.VALUE) && words().stream().anyMatch(word -> word != Word.LINK) && !hasDigit();
    }

    boolean isRole() {
        return !hasDigit() && isOnly(Word.PUPIL, Word.MEMBER, Word.STAFF);
    }

    boolean isFilled() {
        return !text.isEmpty();
    }

    boolean isData() {
        return DATA.matcher(text).matches();
    }

    boolean hasDigit() {
        return text.chars().anyMatch(Character::isDigit);
    }

    boolean hasSign() {
        return NOT_IN_NAMES.matcher(text).find();
    }

    /** Whether it could be a name, or a part of one. */
    boolean mayBeName() {
        if (mayBeName == null) {
            mayBeName = !isData() && !hasSign() && !isOnly(Word.VALUE);
        }
        return mayBeName;
    }

    /** Whether it is written as a sentence is, with capitals for some of its words only. */
    boolean isPhrase() {
        return !isLowerCase() && COMMON_WORD.matcher(text).find();
    }

    boolean isOneWord() {
        return text.indexOf(' ') < 0;
    }

    boolean isLowerCase() {
        return text.codePoints().noneMatch(Character::isUpperCase);
    }

    boolean isUpperCase() {
        return !isLowerCase() && text.codePoints().noneMatch(Character::isLowerCase);
    }
}
