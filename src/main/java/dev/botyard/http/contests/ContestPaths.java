package dev.botyard.http.contests;

import dev.botyard.http.Ids;
import dev.botyard.service.contests.Contests;
import java.util.UUID;

/** The ids in the paths of contests. */
final class ContestPaths {
    static final String CONTESTS = "/v1/contests";

    private ContestPaths() {}

    static UUID contest(String id) {
        return Ids.parse(id).orElseThrow(Contests::noSuchContest);
    }

    static UUID entrant(String id) {
        return Ids.parse(id).orElseThrow(Contests::noSuchEntrant);
    }
}
