package dev.botyard.http.rosters;

import java.util.List;

/** Which part of a name a cell announces, if it is read as a heading. */
enum Heading {
    /** "Full name". */
    WHOLE,
    /** "Last name, first name" in one cell. */
    BOTH,
    FIRST,
    PREFIX,
    LAST,
    SECOND_LAST,
    /** Beside a first or a last name, this is the other one. */
    NAME,
    /** "Preferred name". */
    OTHER_NAME,
    /** "Student". */
    PUPIL,
    NONE;

    static Heading of(Cell cell) {
        // With a semicolon or a tab in it, the file was split at the wrong sign.
        if (cell.text.contains(";")
                || cell.text.contains("\t")
                || !cell.isOnly(
                        Word.FIRST,
                        Word.LAST,
                        Word.FIRST_MARK,
                        Word.LAST_MARK,
                        Word.PREFIX,
                        Word.NAME,
                        Word.SHORT_NAME,
                        Word.WHOLE_MARK,
                        Word.VARIANT,
                        Word.SECOND,
                        Word.PUPIL)) {
            return NONE;
        }
        if (cell.has(Word.PREFIX)) {
            return PREFIX;
        }
        return cell.has(Word.FIRST, Word.LAST, Word.NAME, Word.SHORT_NAME) ? withNoun(cell) : withoutNoun(cell);
    }

    private static Heading withNoun(Cell cell) {
        boolean name = cell.has(Word.NAME, Word.SHORT_NAME);
        boolean marked = cell.has(Word.FIRST_MARK, Word.LAST_MARK);
        // "First surname" is no first name.
        boolean first = cell.has(Word.FIRST) || (name && cell.has(Word.FIRST_MARK));
        boolean last = cell.has(Word.LAST, Word.LAST_MARK);
        if ((first && last) || (name && !marked && (first || last))) {
            return BOTH;
        }
        if (last) {
            return cell.has(Word.SECOND) ? SECOND_LAST : LAST;
        }
        if (first) {
            return cell.has(Word.SECOND) ? OTHER_NAME : FIRST;
        }
        if (cell.has(Word.WHOLE_MARK)) {
            return WHOLE;
        }
        return cell.has(Word.VARIANT, Word.SECOND) ? OTHER_NAME : NAME;
    }

    private static Heading withoutNoun(Cell cell) {
        String plain = Word.plain(cell.text);
        boolean first = cell.has(Word.FIRST_MARK) && plain.contains("first");
        boolean last = cell.has(Word.LAST_MARK) && plain.contains("last");
        if (first || last) {
            return first == last ? BOTH : first ? FIRST : LAST;
        }
        // "Student 1" and "Pupil A" stand for people.
        List<Word> words = cell.words();
        return cell.isOnly(Word.PUPIL) && words.get(words.size() - 1) == Word.PUPIL ? PUPIL : NONE;
    }
}
