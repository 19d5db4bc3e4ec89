package dev.botyard.engine.chance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RandomStreamTest {
    @Test
    void drawsWhatASeparateModelOfTheGeneratorDraws() {
        RandomStream stream = new Seed("café").key("level").stream(3);

        assertThat(List.of(stream.below(60L), stream.below(30L), stream.below(4_294_967_295L)))
                .containsExactly(25L, 17L, 2_483_457_198L);
    }

    @Test
    void eachPurposeHasItsOwnKey() {
        Seed seed = new Seed("s");

        assertThat(seed.key("script")).isNotEqualTo(seed.key("teleport"));
    }

    @Test
    void aSeedDoesNotPrintItself() {
        assertThat(new Seed("hush").toString()).doesNotContain("hush");
    }
}
