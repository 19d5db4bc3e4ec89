package dev.botyard.http.rosters;

import dev.botyard.engine.Words;

/** A line that was left out, and why: as a word for programs, and as a sentence. */
public record SkippedLine(int line, String text, String reason, String detail) {
    private static final int MOST_SHOWN = 200;

    enum Reason {
        ASKED("Left out on request."),
        HEADER("It names the columns."),
        ABOVE_HEADER("It stands above the header."),
        TITLE("It is a title."),
        STAFF("Its role is not a pupil's."),
        GRADEBOOK("A gradebook adds this line."),
        NO_NAME("It has no name."),
        REPEATED("This pupil is on the list already.");

        private final String detail;

        Reason(String detail) {
            this.detail = detail;
        }
    }

    static SkippedLine of(Row row, Reason reason) {
        String text = row.text();
        if (text.codePointCount(0, text.length()) > MOST_SHOWN) {
            text = text.substring(0, text.offsetByCodePoints(0, MOST_SHOWN)) + "…";
        }
        return new SkippedLine(row.line(), text, Words.of(reason), reason.detail);
    }
}
