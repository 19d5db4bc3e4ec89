package dev.botyard.service.contests.entrants;

import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestProgressJob;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.FormerEntrantRepository;
import dev.botyard.service.contests.FormerEntrantRow;
import dev.botyard.service.contests.RosterAccountRepository;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Leaving a contest: with one's account, or by the organiser's hand, who alone can let one back in. */
@Singleton
public class Removals {
    public record Removal(UUID id, String name, Instant removedAt) {}

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final FormerEntrantRepository formerEntrants;
    private final ContestProgressJob progress;
    private final RosterAccountRepository rosterAccounts;
    private final Players players;
    private final Transactions transactions;
    private final ContestFormats formats;

    Removals(
            ContestRepository contests,
            EntrantRepository entrants,
            FormerEntrantRepository formerEntrants,
            ContestProgressJob progress,
            RosterAccountRepository rosterAccounts,
            Players players,
            Transactions transactions,
            ContestFormats formats) {
        this.contests = contests;
        this.entrants = entrants;
        this.formerEntrants = formerEntrants;
        this.progress = progress;
        this.rosterAccounts = rosterAccounts;
        this.players = players;
        this.transactions = transactions;
        this.formats = formats;
    }

    public void remove(UUID id, Player organiser, UUID entrantId) {
        transactions.run(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            EntrantRow entrant = entrants.named(contest, entrantId);
            if (entrant.playerId != null) {
                formerEntrants.add(new FormerEntrantRow(entrant, Contest.Exclusion.REMOVED, contests.now()));
            }
            remove(contest, entrant);
        });
    }

    public Page<Removal> list(UUID id, Player organiser, long after, int limit) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id).requireOrganiser(organiser);
            return Page.of(formerEntrants.removed(contest, after, limit + 1), limit, row -> row.id)
                    .map(row -> new Removal(row.publicId, row.name, row.leftAt));
        });
    }

    /** Their scripts are gone. After the start they get back the duels that they had played, and play the next round. */
    public void takeBack(UUID id, Player organiser, UUID entrantId) {
        transactions.run(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            FormerEntrantRow former = formerEntrants
                    .removed(contest, entrantId)
                    .filter(row -> players.holdOpen(formerEntrants.accountOf(row)))
                    .orElseThrow(() -> Refusal.notFound(
                            "entrant_not_found",
                            "No entrant with this id was removed from this contest, or their account is closed."));
            Instant now = contests.now();
            contest.requireUnclosed(now);
            new EntrantList(contest, entrants).addAgain(former, formerEntrants.accountOf(former), now);
            formerEntrants.delete(former);
        });
    }

    /** A blocked entrant needs nothing here, being neither ranked nor paired until the block is lifted. */
    void cleanUp(@Observes AccountClosed closed) {
        Player player = closed.player();
        for (ContestRow seen : transactions.call(() -> contests.newest(player, Long.MAX_VALUE, Integer.MAX_VALUE))) {
            transactions.run(() -> contests.lockRow(seen.id).ifPresent(contest -> leave(contest, closed)));
        }
        if (closed.deleted()) {
            transactions.run(() -> formerEntrants.forget(player));
        }
    }

    private void leave(ContestRow contest, AccountClosed closed) {
        boolean organiser = contest.isOrganisedBy(closed.player());
        if (organiser && closed.deleted()) {
            progress.delete(contest);
        } else if (organiser) {
            progress.closeNow(contest);
        } else if (closed.deleted()) {
            entrants.heldBy(contest, closed.player()).ifPresent(entrant -> remove(contest, entrant));
        }
    }

    private void remove(ContestRow contest, EntrantRow entrant) {
        rosterAccounts.noteLeaving(contest, List.of(entrant));
        formats.of(contest).stop(contest, List.of(entrant));
        if (contest.startedAt == null) {
            entrants.delete(entrant);
        } else {
            entrant.name = null;
            entrant.playerId = null;
            entrant.keyHash = null;
            entrant.externalId = null;
            entrant.listedName = null;
        }
        // Theirs may have been the last score that the contest was waiting for.
        progress.wake(contest);
    }
}
