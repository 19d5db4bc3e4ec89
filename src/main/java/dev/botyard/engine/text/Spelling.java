package dev.botyard.engine.text;

import java.util.Locale;
import java.util.Optional;

/** Finds the word that was probably meant, and shows a user's word inside a message. */
public final class Spelling {
    private static final int LONGEST_SHOWN = 40;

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
                int slips = slips(typed, candidate.toLowerCase(Locale.ROOT));
                if (slips <= allowed) {
                    best = candidate;
                    allowed = slips - 1;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The word in backquotes, cut short if it is long. */
    public static String quote(String word) {
        boolean fits = word.codePointCount(0, word.length()) <= LONGEST_SHOWN;
        return "`" + (fits ? word : word.substring(0, word.offsetByCodePoints(0, LONGEST_SHOWN)) + "…") + "`";
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
