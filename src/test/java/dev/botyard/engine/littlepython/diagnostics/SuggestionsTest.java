package dev.botyard.engine.littlepython.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SuggestionsTest {
    @Test
    void longNamesUseUpTheWorkSoonerThanShortOnes() {
        assertThat(answeredSearches("n".repeat(40))).isEqualTo(12);
        assertThat(answeredSearches("north")).isEqualTo(100);
    }

    private static long answeredSearches(String typed) {
        List<String> own = IntStream.range(0, 1000).mapToObj(i -> typed + i).toList();
        Suggestions suggestions = new Suggestions(List.of(), own);
        return IntStream.range(0, 1000)
                .filter(i -> suggestions.closestTo(typed).isPresent())
                .count();
    }
}
