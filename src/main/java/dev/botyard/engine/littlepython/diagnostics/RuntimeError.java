package dev.botyard.engine.littlepython.diagnostics;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;

/** A broken rule or limit, found where its place in the script is not known. Whoever knows it calls {@link #at}. */
public final class RuntimeError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String code;
    private final String detail;

    public RuntimeError(String code, String detail) {
        super(detail, null, false, false);
        this.code = code;
        this.detail = detail;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public ScriptError at(Location place) {
        return new ScriptError(code, detail, place);
    }

    public static RuntimeError overflow() {
        return new RuntimeError(
                "overflow",
                "The result is too large: a number must be from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE
                        + ". Keep it small with `%`.");
    }

    public static RuntimeError divisionByZero() {
        return new RuntimeError(
                "division_by_zero", "This divides by zero. Test the divisor first, as in `if d is not 0 { ... }`.");
    }

    public static RuntimeError arrayAsNumber() {
        return new RuntimeError(
                "array_as_number", "This needs a number, but got an array. Pick one of its cells, as in `seen[0]`.");
    }

    public static RuntimeError notAnArray(long number) {
        return new RuntimeError(
                "not_an_array",
                "Only an array has cells, and this is the number " + number
                        + ". Make the array first, as in `seen = []`.");
    }

    public static RuntimeError negativeIndex(long index) {
        return new RuntimeError(
                "negative_index", "The index is " + index + ", but an array's cells are counted from 0.");
    }

    public static RuntimeError arrayTooLong(long index) {
        return new RuntimeError(
                "array_too_long",
                "The index is " + index + ", but an array has " + Diagnostics.number(Limits.ARRAY_LENGTH)
                        + " cells at most, counted from 0.");
    }

    public static RuntimeError callsTooDeep() {
        return new RuntimeError(
                "calls_too_deep",
                "Calls go more than " + Limits.CALL_DEPTH + " deep. Does a function call itself without end?");
    }

    public static RuntimeError turnOperations() {
        return new RuntimeError(
                "turn_operation_limit",
                "The script used more than " + Diagnostics.number(Limits.OPERATIONS_PER_TURN)
                        + " operations in one turn. Is there a loop that never ends?");
    }

    public static RuntimeError gameOperations() {
        return new RuntimeError(
                "game_operation_limit",
                "The script used more than " + Diagnostics.number(Limits.OPERATIONS_PER_GAME)
                        + " operations in this game. Do less in each turn, or keep smaller arrays.");
    }

    public static RuntimeError containsItself(String name) {
        return new RuntimeError(
                "array_contains_itself",
                "An array in " + Spelling.quote(name) + " contains itself, so it cannot be kept for the next turn.");
    }

    public static RuntimeError arraysTooDeep(String name) {
        return new RuntimeError(
                "arrays_too_deep",
                Spelling.quote(name) + " has arrays more than " + Limits.GLOBAL_DEPTH
                        + " deep inside one another, which is too deep to keep.");
    }

    public static RuntimeError tooManyCells(String name) {
        return new RuntimeError(
                "too_many_cells",
                "With " + Spelling.quote(name) + ", the variables hold more than "
                        + Diagnostics.number(Limits.GLOBAL_CELLS)
                        + " array cells, which is too many to keep. An array that is reached twice counts twice.");
    }

    public static RuntimeError tooManyVariables() {
        return new RuntimeError(
                "too_many_variables",
                "The names of all variables, those of earlier scripts included, are longer than "
                        + Diagnostics.number(Limits.GLOBAL_NAME_CHARACTERS) + " characters together. Use fewer.");
    }
}
