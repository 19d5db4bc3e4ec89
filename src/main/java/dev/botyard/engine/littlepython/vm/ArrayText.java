package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;
import dev.botyard.engine.text.Spelling;
import dev.botyard.engine.text.TextCursor;

/** Arrays as JSON text, such as {@code [1, [2, 3]]}. */
public final class ArrayText {
    private final String name;
    private final String text;
    private int offset;
    private int cells;

    private ArrayText(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public static String format(ValueArray array) {
        return append(new StringBuilder(), array).toString();
    }

    private static StringBuilder append(StringBuilder text, ValueArray array) {
        text.append('[');
        for (int i = 0; i < array.length(); i++) {
            if (i > 0) {
                text.append(", ");
            }
            ValueArray inner = array.array(i);
            if (inner == null) {
                text.append(array.number(i));
            } else {
                append(text, inner);
            }
        }
        return text.append(']');
    }

    /** Throws a {@link RuntimeError}, which names the variable, unless the text is an array within the limits. */
    public static ValueArray parse(String name, String text) {
        ArrayText parser = new ArrayText(name, text);
        ValueArray array = parser.array(1);
        parser.skipSpace();
        if (parser.offset < text.length()) {
            throw parser.malformed();
        }
        return array;
    }

    private ValueArray array(int depth) {
        if (depth > Limits.GLOBAL_DEPTH) {
            throw RuntimeError.arraysTooDeep(name);
        }
        expect('[');
        ValueArray array = new ValueArray(0);
        while (!isAt(']')) {
            int index = array.length();
            if (index > 0) {
                expect(',');
            }
            if (++cells > Limits.GLOBAL_CELLS) {
                throw RuntimeError.tooManyCells(name);
            }
            array.growTo(index + 1);
            if (isAt('[')) {
                array.set(index, array(depth + 1));
            } else {
                array.set(index, number());
            }
        }
        offset++;
        return array;
    }

    private long number() {
        int end = isAt('-') ? offset + 1 : offset;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        try {
            long number = Long.parseLong(text, offset, end, 10);
            offset = end;
            return number;
        } catch (NumberFormatException noNumber) {
            throw malformed();
        }
    }

    private void expect(char symbol) {
        if (!isAt(symbol)) {
            throw malformed();
        }
        offset++;
    }

    private boolean isAt(char symbol) {
        skipSpace();
        return offset < text.length() && text.charAt(offset) == symbol;
    }

    private void skipSpace() {
        while (offset < text.length() && TextCursor.isSpace(text.charAt(offset))) {
            offset++;
        }
    }

    private RuntimeError malformed() {
        return new RuntimeError(
                "bad_array",
                Spelling.quote(name) + " must be the text of an array of 64-bit whole numbers and arrays, such as"
                        + " `[1, [2, 3]]`. It goes wrong at character " + (offset + 1) + ".");
    }
}
