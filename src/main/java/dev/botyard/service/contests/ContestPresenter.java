package dev.botyard.service.contests;

import dev.botyard.engine.Rules;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Builds what a viewer may see of a contest, inside the caller's transaction. */
@Singleton
public class ContestPresenter {
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final FormerEntrantRepository formerEntrants;
    private final ContestProgressJob progress;
    private final ContestFormats formats;
    private final GameModules modules;

    ContestPresenter(
            ContestRepository contests,
            EntrantRepository entrants,
            FormerEntrantRepository formerEntrants,
            ContestProgressJob progress,
            ContestFormats formats,
            GameModules modules) {
        this.contests = contests;
        this.entrants = entrants;
        this.formerEntrants = formerEntrants;
        this.progress = progress;
        this.formats = formats;
        this.modules = modules;
    }

    public Contest show(ContestRow row, @Nullable Player viewer) {
        Instant now = contests.now();
        int count = entrants.countRemaining(row);
        boolean organiser = row.isOrganisedBy(viewer);
        Rules rules = row.rules(modules);
        Player visitor = organiser ? null : viewer;
        EntrantName entrant = visitor == null
                ? null
                : entrants.heldBy(row, visitor).map(EntrantRow::toName).orElse(null);

        return new Contest(
                row.publicId,
                row.name,
                row.type,
                row.statusAt(now),
                organiser,
                entrant,
                organiser || entrant != null ? row.classId : null,
                visitor == null || entrant != null
                        ? null
                        : formerEntrants.exclusionOf(row, visitor).orElse(null),
                row.code != null,
                organiser && row.code != null ? JoinCodes.show(row.code) : null,
                organiser ? progress.stall(row) : null,
                count,
                rules,
                new Contest.Times(now, row.createdAt, row.closesAt, row.startedAt, row.finishedAt),
                formats.of(row).progress(row, rules, count, now));
    }
}
