package dev.botyard.engine.text;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the word that was probably meant, and shows a user's word inside a message. */
public final class Spelling {
    private static final int LONGEST_SHOWN = 40;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private Spelling() {}

    /** The first nearest candidate that differs only by letter case and one slip, or two in a long word. */
    public static Optional<String> closest(String word, Iterable<String> candidates) {
        if (word.length() > LONGEST_SHOWN) {
            return Optional.empty();
        }
        String typed = word.toLowerCase(Locale.ROOT);
        int allowed = typed.length() < 3 ? 0 : typed.length() < 8 ? 1 : 2;
        String best = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - typed.length()) <= allowed && !candidate.equals(word)) {
                int slips = slips(typed, 0, candidate.toLowerCase(Locale.ROOT), 0, allowed);
                if (slips <= allowed) {
                    best = candidate;
                    allowed = slips - 1;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The word in backquotes, cut short if it is long. A control character, which a terminal would obey, is named. */
    public static String quote(String word) {
        boolean fits = word.codePointCount(0, word.length()) <= LONGEST_SHOWN;
        String shown = fits ? word : word.substring(0, word.offsetByCodePoints(0, LONGEST_SHOWN)) + "…";
        return "`"
                + CONTROL.matcher(shown)
                        .replaceAll(found ->
                                "<U+%04X>".formatted((int) found.group().charAt(0))) + "`";
    }

    /**
     * How many letters must be added, dropped, changed or swapped with a neighbour to make the rest of one word the
     * rest of the other, or any number above {@code most} if that is too few. It keeps to the band of {@code most}
     * letters around the diagonal, and leaves a path at its first slip too many.
     */
    private static int slips(String a, int fromA, String b, int fromB, int most) {
        int i = fromA;
        int j = fromB;
        while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
            i++;
            j++;
        }
        int surplus = Math.abs((a.length() - i) - (b.length() - j));
        if (i == a.length() || j == b.length() || surplus > most) {
            return surplus;
        }
        if (most == 0) {
            return 1;
        }
        int rest = Math.min(
                slips(a, i + 1, b, j + 1, most - 1),
                Math.min(slips(a, i + 1, b, j, most - 1), slips(a, i, b, j + 1, most - 1)));
        boolean swapped = i + 1 < a.length()
                && j + 1 < b.length()
                && a.charAt(i) == b.charAt(j + 1)
                && a.charAt(i + 1) == b.charAt(j);
        return 1 + (swapped ? Math.min(rest, slips(a, i + 2, b, j + 2, most - 1)) : rest);
    }
}
