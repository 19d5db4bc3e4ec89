package dev.botyard.service.classes;

import dev.botyard.service.players.Player;
import dev.botyard.service.rosters.RosterName;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A managed player in a class.
 *
 * @param externalId what the school's own lists know them by
 * @param formerNames the latest first, one on each line
 * @param signedInAt the last time that the present code was used
 */
public record Pupil(
        long rowId,
        UUID id,
        String name,
        @Nullable String externalId,
        String formerNames,
        Instant codeIssuedAt,
        @Nullable Instant signedInAt) {
    /** The code is there if this request made one, and is shown this once. */
    public record Issued(
            Pupil pupil, boolean created, @Nullable String code) {}

    public Player player() {
        return new Player(rowId, id, name);
    }

    /** The name as lists are compared by it. */
    String reading() {
        return RosterName.reading(name);
    }

    List<String> formerReadings() {
        return formerNames.lines().map(RosterName::reading).toList();
    }
}
