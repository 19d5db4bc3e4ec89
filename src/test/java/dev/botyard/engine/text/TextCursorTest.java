package dev.botyard.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextCursorTest {
    @Test
    void eachKindOfLineEndEndsOneLine() {
        assertThat(startOfFirstWord("\n\r\n\r  x")).isEqualTo(new Location(4, 3));
    }

    @Test
    void aByteOrderMarkTakesNoColumnAndANoBreakSpaceTakesOne() {
        assertThat(startOfFirstWord("\uFEFF\u00A0x")).isEqualTo(new Location(1, 2));
    }

    @Test
    void aCommentRunsToTheEndOfItsLine() {
        assertThat(startOfFirstWord("# café\rx")).isEqualTo(new Location(2, 1));
    }

    @Test
    void columnsCountCodePoints() {
        TextCursor cursor = new TextCursor("🤖🤖x");
        cursor.takeWhile(codePoint -> codePoint != 'x');

        assertThat(cursor.location()).isEqualTo(new Location(1, 3));
    }

    private static Location startOfFirstWord(String text) {
        TextCursor cursor = new TextCursor(text);
        cursor.skipSpaceAndComments();
        return cursor.location();
    }
}
