package dev.botyard.http.rosters;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.http.Call;
import dev.botyard.http.json.Body;
import dev.botyard.http.rosters.Doubt.Remedy;
import dev.botyard.http.rosters.Doubt.Weight;
import dev.botyard.service.rosters.RosterName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A roster as a program sends it. Its names are taken at their word. */
public record RosterRequest(@Nullable List<String> names) {
    private static final Doubt UNDECLARED = new Doubt(
            Weight.WARNING,
            "undeclared_charset",
            "",
            null,
            "The file is not UTF-8, and was read as Western European (Windows-1252). Check the letters of the names.",
            Remedy.CHARSET);

    /** Reads the request's body, be it this record or a file. */
    public static Roster read(Call call) {
        Choices choices = Choices.in(call.query());
        Body body = call.body();
        Optional<String> file = body.table();
        if (file.isEmpty()) {
            return body.jsonBesideTable(RosterRequest.class).toRoster(choices);
        }
        Roster roster = RosterReader.read(file.get(), choices);
        if (body.isCharsetAssumed()) {
            roster.warn(UNDECLARED);
        }
        return roster;
    }

    private Roster toRoster(Choices choices) {
        List<String> given = Inputs.required(names, "/names");
        if (!choices.equals(Choices.NONE)) {
            throw new InvalidInput(
                    "", "not_a_file", "`nameColumns`, `idColumn` and `skipLines` are for files, and this is JSON.");
        }
        if (given.size() > Row.MOST_ROWS) {
            throw new InvalidInput("/names", "too_long", "A roster may have at most " + Row.MOST_ROWS + " names.");
        }
        List<RosterName> read = new ArrayList<>();
        for (String name : given) {
            String pointer = "/names/" + read.size();
            read.add(new RosterName(Cell.of(Inputs.required(name, pointer)).text, null, pointer, null));
        }
        return new Roster(List.of(), List.of(), read, List.of(), List.of());
    }
}
