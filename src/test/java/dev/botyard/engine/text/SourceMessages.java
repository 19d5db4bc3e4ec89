package dev.botyard.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** What every message about source text owes its reader. */
public final class SourceMessages {
    private SourceMessages() {}

    /** It has a code, can be stored, and points at a character of the source or at the end of a line. */
    public static void assertUsable(String code, String detail, Location at, String source) {
        assertThat(code).matches("[a-z_]+");
        assertThat(detail).isNotBlank().hasSizeLessThan(1000).doesNotContain("\0");
        assertThat(UTF_8.newEncoder().canEncode(detail)).as(detail).isTrue();
        String[] lines = source.split("\r\n|\r|\n", -1);
        assertThat(at.line()).isBetween(1, lines.length);
        assertThat(at.column())
                .isBetween(1, (int) lines[at.line() - 1].codePoints().count() + 1);
    }
}
