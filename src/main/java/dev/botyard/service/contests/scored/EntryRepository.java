package dev.botyard.service.contests.scored;

import dev.botyard.service.contests.EntrantRow;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

@Singleton
class EntryRepository implements PanacheRepositoryBase<EntryRow, Long> {
    private static final int KEPT = 50;

    EntryRow add(EntrantRow entrant, String source, Instant now) {
        entrant.entries++;
        EntryRow entry = new EntryRow(entrant, source, now);
        persist(entry);
        delete("entrantId = ?1 and number <= ?2", entrant.id, entrant.entries - KEPT);
        return entry;
    }

    Optional<EntryRow> last(EntrantRow entrant) {
        return find("entrantId = ?1 and number = ?2", entrant.id, entrant.entries)
                .singleResultOptional();
    }

    List<EntryRow> newest(EntrantRow entrant, long beforeNumber, int most) {
        return find("entrantId = ?1 and number < ?2 order by number desc", entrant.id, (int)
                        Math.min(beforeNumber, Integer.MAX_VALUE))
                .range(0, most - 1)
                .list();
    }

    void scoreLast(EntrantRow entrant, String result) {
        update(
                "status = ?1, result = ?2 where entrantId = ?3 and number = ?4",
                ContestEntry.Status.SCORED,
                result,
                entrant.id,
                entrant.entries);
    }

    void skipUnscored(List<Long> entrantIds) {
        update(
                "status = ?1 where entrantId in ?2 and status = ?3",
                ContestEntry.Status.SKIPPED,
                entrantIds,
                ContestEntry.Status.SCORING);
    }
}
