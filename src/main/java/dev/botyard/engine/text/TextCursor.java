package dev.botyard.engine.text;

import java.util.function.IntPredicate;

/** Walks source text by code point and knows the line and column. LF, CRLF and CR each end one line. */
public final class TextCursor {
    /** What {@link #peek} gives past the end. */
    public static final int END = -1;

    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private final String text;
    private int offset;
    private int line = 1;
    private int column = 1;

    public TextCursor(String text) {
        this.text = text;
        // Editors do not show a leading byte-order mark, so it takes no column.
        this.offset = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
    }

    /** Line ends, tabs, every Unicode space, and the zero-width ones that come with text copied from a page. */
    public static boolean isSpace(int codePoint) {
        return Character.isWhitespace(codePoint)
                || Character.isSpaceChar(codePoint)
                || codePoint == 0x85
                || codePoint == 0x200B
                || codePoint == 0x2060
                || codePoint == BYTE_ORDER_MARK;
    }

    public int peek() {
        return offset < text.length() ? text.codePointAt(offset) : END;
    }

    public boolean startsWith(String prefix) {
        return text.startsWith(prefix, offset);
    }

    /** Steps over one code point and returns it. Not to be called at the end. */
    public int advance() {
        int codePoint = text.codePointAt(offset);
        offset += Character.charCount(codePoint);
        if (codePoint == '\n' || (codePoint == '\r' && peek() != '\n')) {
            line++;
            column = 1;
        } else {
            column++;
        }
        return codePoint;
    }

    /** Steps over the code points that pass the test, and returns them. */
    public String takeWhile(IntPredicate test) {
        int start = offset;
        while (peek() != END && test.test(peek())) {
            advance();
        }
        return text.substring(start, offset);
    }

    public void skipRestOfLine() {
        takeWhile(codePoint -> codePoint != '\n' && codePoint != '\r');
    }

    /** Steps over white space, and over comments from {@code #} to the end of the line. */
    public void skipSpaceAndComments() {
        while (isSpace(peek()) || peek() == '#') {
            if (advance() == '#') {
                skipRestOfLine();
            }
        }
    }

    public Location location() {
        return new Location(line, column);
    }
}
