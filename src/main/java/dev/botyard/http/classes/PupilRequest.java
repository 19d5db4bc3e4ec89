package dev.botyard.http.classes;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.service.classes.Pupil;
import dev.botyard.service.classes.PupilDetails;
import dev.botyard.service.players.Players;
import dev.botyard.service.rosters.RosterName;
import org.jspecify.annotations.Nullable;

/** The body that adds or changes a pupil. An empty {@code externalId} means none. */
record PupilRequest(@Nullable String name, @Nullable String externalId) {
    /** Checks the members that are there. */
    PupilRequest checked() {
        if (name != null) {
            Players.checkName(name, "/name");
        }
        if (externalId != null && !RosterName.isValidId(externalId)) {
            throw new InvalidInput(
                    "/externalId",
                    "bad_external_id",
                    "`externalId` may have at most " + RosterName.LONGEST_ID
                            + " characters, and no control character.");
        }
        return this;
    }

    PupilDetails ofNewcomer() {
        return new PupilDetails(Inputs.required(name, "/name").strip(), externalIdOr(null));
    }

    PupilDetails appliedTo(Pupil pupil) {
        return new PupilDetails(name == null ? pupil.name() : name.strip(), externalIdOr(pupil.externalId()));
    }

    private @Nullable String externalIdOr(@Nullable String present) {
        if (externalId == null) {
            return present;
        }
        return externalId.isBlank() ? null : externalId.strip();
    }
}
