package dev.botyard.http.rosters;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** What a word of a heading or a title means. The words themselves are in {@code rosters/words.txt}. */
enum Word {
    /** Forename. */
    FIRST,
    /** Surname. */
    LAST,
    /** Turns "name" into a first name. */
    FIRST_MARK,
    /** Turns "name" into a last name. */
    LAST_MARK,
    /** What stands between the two in Dutch. */
    PREFIX,
    NAME,
    /** "Name" in one language, and a person's name in another. */
    SHORT_NAME,
    /** Turns "name" into the whole name. */
    WHOLE_MARK,
    /** Such as "legal" and "preferred". */
    VARIANT,
    /** As in "segundo apellido". */
    SECOND,
    /** Means nothing by itself. */
    LINK,
    /** A heading of names, or a pupil's role. */
    PUPIL,
    /** A pupil's role that is no heading. */
    MEMBER,
    /** The role of someone who is no pupil. */
    STAFF,
    TITLE,
    /** A word of titles that is also a person's name. */
    TITLE_OR_NAME,
    /** Heads a column that holds no names. */
    OTHER,
    /** Fills such a column. */
    VALUE,
    /** Ends in "name", with an unknown beginning. */
    SOME_NAME,
    UNKNOWN;

    private static final int LONGEST_PHRASE = 80;
    private static final int SHORTEST_PART = 4;
    private static final int MOST_PARTS = 3;

    /** As in "Name(s)", "Schüler*innen" and "Alumno/a". */
    private static final Pattern ENDING = Pattern.compile("(?iu)(?<=\\p{L})[/(*:_]-?(in|innen|a|as|e|s)\\b\\)?");

    private static final Pattern BREAK =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");
    private static final Pattern SIGNS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern ENDS_IN_NAME = Pattern.compile(".{3,}(name|naam|namn|navn|nimi)");
    private static final Map<String, Word> KNOWN = new HashMap<>();
    private static final Set<String> ALSO_NAMES = new HashSet<>();

    static {
        load();
    }

    static List<Word> in(String text) {
        if (text.length() > LONGEST_PHRASE) {
            return List.of(UNKNOWN);
        }
        String phrase = ENDING.matcher(text).replaceAll("");
        Word whole = KNOWN.get(plain(phrase));
        if (whole != null) {
            return List.of(whole);
        }
        List<Word> words = new ArrayList<>();
        BREAK.splitAsStream(phrase)
                .map(Word::plain)
                .filter(word -> !word.isEmpty())
                .forEach(word -> {
                    List<Word> parts = parts(word, MOST_PARTS);
                    words.addAll(
                            parts.isEmpty()
                                    ? List.of(ENDS_IN_NAME.matcher(word).matches() ? SOME_NAME : UNKNOWN)
                                    : parts);
                });
        return words;
    }

    /** The text without those of the known words that are also people's names. */
    static String withoutNames(String text) {
        return text.length() > LONGEST_PHRASE
                ? text
                : BREAK.splitAsStream(text)
                        .filter(word -> !ALSO_NAMES.contains(plain(word)))
                        .collect(Collectors.joining(" "));
    }

    /** Without case, accents, spaces and signs. */
    static String plain(String text) {
        return SIGNS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace('ı', 'i');
    }

    /** The known words that are written as this one, as in "Klassenliste"; empty if there are none. */
    private static List<Word> parts(String word, int most) {
        Word known = find(word);
        if (known != null) {
            return List.of(known);
        }
        for (int cut = SHORTEST_PART; most > 1 && cut <= word.length() - SHORTEST_PART; cut++) {
            Word head = find(word.substring(0, cut));
            List<Word> rest = head == null ? List.of() : parts(word.substring(cut), most - 1);
            if (!rest.isEmpty()) {
                List<Word> all = new ArrayList<>(rest);
                all.add(0, head);
                return all;
            }
        }
        return List.of();
    }

    private static @Nullable Word find(String word) {
        Word known = KNOWN.get(word);
        boolean plural = word.length() >= SHORTEST_PART && word.endsWith("s");
        return known == null && plural ? KNOWN.get(word.substring(0, word.length() - 1)) : known;
    }

    private static void load() {
        try {
            String section = "";
            for (String line : IOUtils.resourceToString("rosters/words.txt", UTF_8, Word.class.getClassLoader())
                    .lines()
                    .toList()) {
                if (line.startsWith("[")) {
                    section = line.substring(1, line.length() - 1);
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    for (String word : line.split(" ", -1)) {
                        learn(plain(word), section);
                    }
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static void learn(String word, String section) {
        if (section.equals("ALSO_A_NAME")) {
            ALSO_NAMES.add(word);
        } else {
            KNOWN.put(word, valueOf(section));
        }
    }
}
