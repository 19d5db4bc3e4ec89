package dev.botyard.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
}
