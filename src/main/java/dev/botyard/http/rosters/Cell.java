package dev.botyard.http.rosters;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text with single spaces and none at its ends, and what it looks like. It keeps the answers that are asked for often. */
final class Cell {
    static final Cell EMPTY = new Cell("");

    /** Far too long for a name already. Normalising a long row of accents would take quadratic time. */
    private static final int MOST_READ = 250;

    private static final Pattern SPACES = Pattern.compile("[\\p{Zs}\\u200B\\uFEFF]+");

    /** Numbers, dates, class names such as 9b, and mail addresses. */
    private static final Pattern DATA = Pattern.compile("[^\\p{L}]*+|\\p{L}{0,2}\\d[\\d ./-]*+\\p{L}?|[^\\s@]++@\\S+");

    private static final Pattern NOT_IN_NAMES = Pattern.compile("[\\d:@?<>=#/\\\\_%]");

    /** A word in lower case that is too long for a "van" or a "della". */
    private static final Pattern COMMON_WORD =
            Pattern.compile("(^| )(?!dell[aeo]\\b)\\p{Ll}[\\p{Ll}\\p{Lm}]{3}|['’]s ");

    final String text;
    private @Nullable List<Word> words;
    private @Nullable Cell telling;
    private @Nullable Boolean role;
    private @Nullable Boolean mayBeName;

    private Cell(String text) {
        this.text = text;
    }

    static Cell of(String raw) {
        String text = SPACES.matcher(raw).replaceAll(" ").strip();
        if (text.length() > MOST_READ && text.codePointCount(0, text.length()) > MOST_READ) {
            text = text.substring(0, text.offsetByCodePoints(0, MOST_READ));
        }
        return text.isEmpty() ? EMPTY : new Cell(Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    List<Word> words() {
        if (words == null) {
            words = Word.in(text);
        }
        return words;
    }

    boolean has(Word... kinds) {
        List<Word> mine = words();
        for (Word kind : kinds) {
            if (mine.contains(kind)) {
                return true;
            }
        }
        return false;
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

    /** Without words such as "Player" and "House", which tell nothing since people are called so. */
    Cell telling() {
        if (telling == null) {
            telling = of(Word.withoutNames(text));
        }
        return telling;
    }

    /** Whether it has only such words. */
    boolean isAlsoAName() {
        return !words().isEmpty() && !telling().isFilled();
    }

    boolean isRole() {
        if (role == null) {
            role = !hasDigit() && isOnly(Word.PUPIL, Word.MEMBER, Word.STAFF);
        }
        return role;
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

    boolean isLatin() {
        return text.codePoints()
                .anyMatch(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN);
    }

    boolean isLowerCase() {
        return text.codePoints().noneMatch(Character::isUpperCase);
    }

    boolean isUpperCase() {
        return !isLowerCase() && text.codePoints().noneMatch(Character::isLowerCase);
    }
}
