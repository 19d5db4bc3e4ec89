package dev.botyard.service.contests.entrants;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.FormerEntrantRepository;
import dev.botyard.service.contests.FormerEntrantRow;
import dev.botyard.service.contests.RosterAccountRepository;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.function.IntConsumer;

/**
 * A new key for an entrant who lost theirs. The organiser only ever gets the key of an account that this contest made.
 * From any other account the entrant's place moves to a new one, and the old account is not touched.
 */
@Singleton
public class EntrantKeys {
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final FormerEntrantRepository formerEntrants;
    private final RosterAccountRepository rosterAccounts;
    private final Rosters rosters;
    private final Players players;
    private final ContestFormats formats;
    private final Transactions transactions;

    EntrantKeys(
            ContestRepository contests,
            EntrantRepository entrants,
            FormerEntrantRepository formerEntrants,
            RosterAccountRepository rosterAccounts,
            Rosters rosters,
            Players players,
            ContestFormats formats,
            Transactions transactions) {
        this.contests = contests;
        this.entrants = entrants;
        this.formerEntrants = formerEntrants;
        this.rosterAccounts = rosterAccounts;
        this.rosters = rosters;
        this.players = players;
        this.formats = formats;
        this.transactions = transactions;
    }

    /** Gives an entrant a new key. {@code register} is told before an account is made, and may refuse. */
    public Rosters.Issued reissue(UUID id, Player organiser, UUID entrantId, boolean mayMove, IntConsumer register) {
        return transactions.call(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            EntrantRow entrant = entrants.named(contest, entrantId);
            if (entrant.bot != null) {
                throw notYours("A house bot has no key.");
            }
            if (entrant.origin == Entrant.Origin.CLASS) {
                throw notYours("A pupil of a class has no key. Replace their code in the class.");
            }
            return rosters.withNewKey(entrant, entrants.players(contest)).orElseGet(() -> {
                if (!mayMove) {
                    throw notYours("This entrant's key is their own, and not yours to replace. With `move`, "
                            + "their place in this contest goes to a new account.");
                }
                register.accept(1);
                return move(contest, entrant);
            });
        });
    }

    private Rosters.Issued move(ContestRow contest, EntrantRow entrant) {
        rosterAccounts.noteLeaving(contest, List.of(entrant));
        formerEntrants.add(new FormerEntrantRow(entrant, Contest.Exclusion.MOVED, contests.now()));
        Players.Registration account = players.registerInTransaction(requireNonNull(entrant.name));
        formats.of(contest).move(contest, entrant, account.player());
        entrant.playerId = account.player().rowId();
        return Rosters.handOut(entrant, true, account.apiKey());
    }

    private static Refusal notYours(String detail) {
        return Refusal.forbidden("not_from_roster", detail);
    }
}
