package dev.botyard.http.rosters;

import dev.botyard.http.problems.MessageView;
import org.jspecify.annotations.Nullable;

/**
 * Something that the sender should look at.
 *
 * @param finding what was seen, in words that need no knowledge of the API
 */
record Doubt(
        Weight weight,
        String code,
        String pointer,
        @Nullable Integer line,
        String finding,
        Remedy remedy) {
    private static final String DOUBTFUL = "doubtful_row";

    enum Weight {
        /** Stops nothing. */
        WARNING,
        /** Stops a class's import. A contest's route is released, and imported such lists, so there it only warns. */
        SLIGHT,
        /** Stops every import, unless the sender has turned guessing off. */
        GRAVE,
        /** Stops every import. */
        FAULT
    }

    enum Remedy {
        SKIP(Choices.SKIP_LINES, "Correct it, or leave it out with `skipLines=%d`."),
        SKIP_OR_KEEP(
                Choices.SKIP_LINES,
                "Leave it out with `skipLines=%d`, or give `nameColumns` to have it read as a name."),
        NAME_COLUMNS(
                Choices.NAME_COLUMNS,
                "Say which columns make up a name with `nameColumns`, such as `nameColumns=2,1`."),
        ID_COLUMN(
                Choices.ID_COLUMN,
                "If these are two people, name a column that tells them apart with `idColumn`, or add an initial. If not, leave one out with `skipLines=%d`."),
        KEEP(Choices.NAME_COLUMNS, "Give `nameColumns` to have it read as a name."),
        OTHER_ID(Choices.ID_COLUMN, "Give an `idColumn` that has an id for each pupil."),
        CHARSET("charset", "Declare the file's charset, as in `Content-Type: text/csv; charset=windows-1250`."),
        NONE(null, "");

        final @Nullable String parameter;
        private final String advice;

        Remedy(@Nullable String parameter, String advice) {
            this.parameter = parameter;
            this.advice = advice;
        }

        static Remedy by(String parameter) {
            return switch (parameter) {
                case Choices.NAME_COLUMNS -> NAME_COLUMNS;
                case Choices.ID_COLUMN -> OTHER_ID;
                default -> SKIP;
            };
        }
    }

    static Doubt at(Row row, Weight weight, String finding, Remedy remedy) {
        return new Doubt(weight, DOUBTFUL, "", row.line(), finding, remedy);
    }

    /** What is left of it when the sender has said how to read the file. */
    Doubt overruled() {
        Remedy left = remedy == Remedy.SKIP_OR_KEEP || remedy == Remedy.NAME_COLUMNS ? Remedy.SKIP : remedy;
        return weight == Weight.FAULT ? this : new Doubt(Weight.WARNING, code, pointer, line, finding, left);
    }

    String detail() {
        return (finding + " " + remedy.advice.replace("%d", String.valueOf(line))).strip();
    }

    MessageView view() {
        return new MessageView(pointer, remedy.parameter, code, detail(), line, line == null ? null : 1, null);
    }
}
