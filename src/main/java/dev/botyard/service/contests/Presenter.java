package dev.botyard.service.contests;

import dev.botyard.engine.Rules;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds what a viewer may see of a contest, inside the caller's transaction. */
@Singleton
class Presenter {
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final Director director;

    Presenter(ContestRepository contests, EntrantRepository entrants, Director director) {
        this.contests = contests;
        this.entrants = entrants;
        this.director = director;
    }

    Contest show(ContestRow row, @Nullable Player viewer) {
        Instant now = contests.now();
        int count = entrants.countRemaining(row);
        boolean organiser = row.isOrganisedBy(viewer);
        Rules rules = row.rules();
        Plan plan = row.plan(count);
        return new Contest(
                row.publicId,
                row.name,
                row.type,
                row.statusAt(now),
                organiser,
                viewer == null
                        ? null
                        : entrants.heldBy(row, viewer).map(EntrantRow::toName).orElse(null),
                row.code != null,
                organiser && row.code != null ? JoinCodes.show(row.code) : null,
                organiser ? director.stall(row) : null,
                count,
                rules,
                new Contest.Times(now, row.createdAt, row.closesAt, row.startedAt, row.finishedAt),
                row.isMining() ? new Contest.Schedule(plan, row.round, plan.longest(rules)) : null,
                row.isMining() ? null : scoring(row, now));
    }

    /** The contest to answer with, shown first to whatever must commit with it. */
    Contest answer(ContestRow row, Player viewer, Consumer<Contest> beforeCommit) {
        Contest contest = show(row, viewer);
        beforeCommit.accept(contest);
        return contest;
    }

    private Contest.Scoring scoring(ContestRow row, Instant now) {
        if (row.isFinished()) {
            return new Contest.Scoring(row.games, row.openScripts, null, row.finalSeed, row.practiceSeed);
        }
        Integer awaiting = null;
        if (row.isClosedAt(now)) {
            awaiting = row.status == Contest.Status.CLOSING
                    ? entrants.countFinalsDue(row)
                    : entrants.countWithScripts(row);
        }
        return new Contest.Scoring(row.games, row.openScripts, awaiting, null, null);
    }
}
