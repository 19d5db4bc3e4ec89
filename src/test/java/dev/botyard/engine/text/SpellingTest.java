package dev.botyard.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpellingTest {
    private static final List<String> KNOWN = List.of("north", "sense_ne", "turnLimit");

    @Test
    void forgivesCaseASwapAndADroppedLetter() {
        assertThat(Spelling.closest("NORTH", KNOWN)).contains("north");
        assertThat(Spelling.closest("sense_en", KNOWN)).contains("sense_ne");
        assertThat(Spelling.closest("turnLimt", KNOWN)).contains("turnLimit");
    }

    @Test
    void suggestsNothingForAnotherWord() {
        assertThat(Spelling.closest("south", KNOWN)).isEmpty();
    }

    @Test
    void cutsALongWordBetweenCodePoints() {
        assertThat(Spelling.quote("🤖".repeat(50))).isEqualTo("`" + "🤖".repeat(40) + "…`");
    }

    @Test
    void namesAControlCharacter() {
        assertThat(Spelling.quote("a\0\u001b[2J")).isEqualTo("`a<U+0000><U+001B>[2J`");
    }

    @Test
    void agreesWithTheWholeTableOfDistances() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String typed = word(random);
            String known = word(random);
            int allowed = typed.length() < 3 ? 0 : typed.length() < 8 ? 1 : 2;

            assertThat(Spelling.closest(typed, List.of(known)).isPresent())
                    .as("%s for %s", typed, known)
                    .isEqualTo(!typed.equals(known) && distance(typed, known) <= allowed);
        }
    }

    private static String word(Random random) {
        return Integer.toString(random.nextInt(1 << random.nextInt(17)), 2 + random.nextInt(2));
    }

    private static int distance(String a, String b) {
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
