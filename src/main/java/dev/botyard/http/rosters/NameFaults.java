package dev.botyard.http.rosters;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.rosters.Doubt.Remedy;
import dev.botyard.http.rosters.Doubt.Weight;
import dev.botyard.service.players.Players;
import dev.botyard.service.rosters.RosterName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the names that no player could have, and the pupils who cannot be told apart. */
final class NameFaults {
    private final Map<String, RosterName> byName = new HashMap<>();
    private final Map<String, RosterName> byId = new HashMap<>();

    private NameFaults() {}

    static List<Doubt> of(List<RosterName> names) {
        if (names.isEmpty()) {
            return List.of(new Doubt(Weight.FAULT, "required", "", null, "The roster has no names.", Remedy.NONE));
        }
        NameFaults check = new NameFaults();
        List<Doubt> faults = new ArrayList<>();
        for (RosterName name : names) {
            invalid(name).or(() -> check.ofId(name)).or(() -> check.twin(name)).ifPresent(faults::add);
        }
        return faults;
    }

    private static Optional<Doubt> invalid(RosterName name) {
        try {
            Players.checkName(name.text(), name.pointer());
            return Optional.empty();
        } catch (InvalidInput invalid) {
            Message first = invalid.messages().get(0);
            return fault(name, first.code(), first.detail().replace("`name`", "A name"), Remedy.SKIP);
        }
    }

    private Optional<Doubt> ofId(RosterName name) {
        String id = name.externalId();
        if (id == null) {
            return Optional.empty();
        }
        if (!RosterName.isValidId(id)) {
            return fault(
                    name,
                    "bad_id",
                    "An id is one line of at most " + RosterName.LONGEST_ID + " characters.",
                    Remedy.OTHER_ID);
        }
        RosterName holder = byId.putIfAbsent(id, name);
        return holder == null
                ? Optional.empty()
                : fault(
                        name,
                        "duplicate_id",
                        "The id " + Spelling.quote(id) + " is in " + place(holder) + " already.",
                        Remedy.OTHER_ID);
    }

    private Optional<Doubt> twin(RosterName name) {
        RosterName twin = byName.putIfAbsent(RosterName.reading(name.text()), name);
        if (twin == null || (twin.externalId() != null && name.externalId() != null)) {
            return Optional.empty();
        }
        String finding = Spelling.quote(twin.text()) + " is in " + place(twin) + " already.";
        return fault(
                name,
                "duplicate_name",
                name.line() == null ? finding + " If these are two people, add an initial." : finding,
                Remedy.ID_COLUMN);
    }

    private static String place(RosterName name) {
        return name.line() == null ? Inputs.subject(name.pointer()) : "line " + name.line();
    }

    /** The parameters are for files only. */
    private static Optional<Doubt> fault(RosterName name, String code, String finding, Remedy remedy) {
        return Optional.of(new Doubt(
                Weight.FAULT, code, name.pointer(), name.line(), finding, name.line() == null ? Remedy.NONE : remedy));
    }
}
