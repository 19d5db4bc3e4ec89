package dev.botyard.service.contests.entrants;

import dev.botyard.engine.Inputs;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestPresenter;
import dev.botyard.service.contests.ContestProgressJob;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.JoinCodes;
import dev.botyard.service.contests.RosterAccountRepository;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Who is in a contest: joining by code, house bots, and removal by the organiser or with an account. */
@Singleton
public class Entrants {
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final ContestPresenter presenter;
    private final ContestProgressJob progress;
    private final RosterAccountRepository rosterAccounts;
    private final Players players;
    private final Transactions transactions;
    private final ContestFormats formats;
    private final GameModules modules;

    Entrants(
            ContestRepository contests,
            EntrantRepository entrants,
            ContestPresenter presenter,
            ContestProgressJob progress,
            RosterAccountRepository rosterAccounts,
            Players players,
            Transactions transactions,
            ContestFormats formats,
            GameModules modules) {
        this.contests = contests;
        this.entrants = entrants;
        this.presenter = presenter;
        this.progress = progress;
        this.rosterAccounts = rosterAccounts;
        this.players = players;
        this.transactions = transactions;
        this.formats = formats;
        this.modules = modules;
    }

    /** The name has been checked. */
    public PendingChange<Contest> join(String code, Player player, String name) {
        return transactions.prepare(() -> {
            ContestRow contest = contests.lockWithCode(JoinCodes.read(code))
                    .orElseThrow(() -> Refusal.notFound(
                            "code_not_found", "No contest has this code. Its organiser may have turned it off."));
            if (!players.holdOpen(player)) {
                throw Players.keyWithdrawn();
            }
            if (contest.isOrganisedBy(player)) {
                throw Refusal.conflict(
                        "organiser_cannot_enter",
                        "The organiser sees what entrants may not, and so cannot be one. Join with another account.");
            }
            if (entrants.heldBy(contest, player).isEmpty()) {
                contest.requireOpen(contests.now());
                new EntrantList(contest, entrants).addPlayer(player, name, Entrant.Origin.CODE);
            }
            return presenter.show(contest, player);
        });
    }

    public PendingChange<Entrant> addBot(UUID id, Player organiser, String bot) {
        return transactions.prepare(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            DuelGame game = contest.requireGame(DuelGame.class, modules);
            contest.requireOpen(contests.now());
            return new EntrantList(contest, entrants)
                    .addBot(Inputs.oneOf(game.game().houseBots(), bot, "/bot"))
                    .toEntrant(null);
        });
    }

    public Page<Entrant> list(UUID id, Player organiser, long after, int limit) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id).requireOrganiser(organiser);
            List<EntrantRow> rows = entrants.remaining(contest).stream()
                    .filter(row -> row.id > after)
                    .toList();
            Map<Long, Player> accounts = entrants.players(contest);
            return Page.of(rows, limit, row -> row.id).map(row -> row.toEntrant(accounts.get(row.id)));
        });
    }

    public void remove(UUID id, Player organiser, UUID entrantId) {
        transactions.run(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            remove(contest, entrants.named(contest, entrantId));
        });
    }

    /** A blocked entrant needs nothing here, being neither ranked nor paired until the block is lifted. */
    void cleanUp(@Observes AccountClosed closed) {
        Player player = closed.player();
        for (ContestRow seen : transactions.call(() -> contests.newest(player, Long.MAX_VALUE, Integer.MAX_VALUE))) {
            transactions.run(() -> contests.lockRow(seen.id).ifPresent(contest -> leave(contest, closed)));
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
        }
        // Theirs may have been the last score that the contest was waiting for.
        progress.wake(contest);
    }
}
