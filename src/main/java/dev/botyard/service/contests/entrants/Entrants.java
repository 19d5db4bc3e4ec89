package dev.botyard.service.contests.entrants;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.Words;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestPresenter;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.FormerEntrantRepository;
import dev.botyard.service.contests.JoinCodes;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Who is in a contest: joining by code, house bots, and their names. */
@Singleton
public class Entrants {
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final ContestPresenter presenter;
    private final FormerEntrantRepository formerEntrants;
    private final Players players;
    private final Transactions transactions;
    private final GameModules modules;

    Entrants(
            ContestRepository contests,
            EntrantRepository entrants,
            ContestPresenter presenter,
            FormerEntrantRepository formerEntrants,
            Players players,
            Transactions transactions,
            GameModules modules) {
        this.contests = contests;
        this.entrants = entrants;
        this.presenter = presenter;
        this.formerEntrants = formerEntrants;
        this.players = players;
        this.transactions = transactions;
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
                formerEntrants.exclusionOf(contest, player).ifPresent(exclusion -> {
                    throw Refusal.forbidden("entrant_" + Words.of(exclusion), exclusion.detail());
                });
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
                    .toEntrant(null, false);
        });
    }

    public Page<Entrant> list(UUID id, Player organiser, long after, int limit) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id).requireOrganiser(organiser);
            List<EntrantRow> rows = entrants.remaining(contest).stream()
                    .filter(row -> row.id > after)
                    .toList();
            Map<Long, Player> accounts = entrants.players(contest);
            Map<Long, Player> keyed = entrants.playersWithItsKeys(contest);
            return Page.of(rows, limit, row -> row.id)
                    .map(row -> row.toEntrant(accounts.get(row.id), keyed.containsKey(row.id)));
        });
    }

    /**
     * The name has been checked. An account that this contest made is renamed too, since duels show its name, unless
     * its holder has chosen another.
     */
    public Entrant rename(UUID id, Player organiser, UUID entrantId, String name) {
        return transactions.call(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            EntrantRow entrant = entrants.named(contest, entrantId);
            if (entrant.bot != null) {
                throw Refusal.conflict("house_bot", "A house bot keeps its name.");
            }
            Player made = entrants.playersWithItsKeys(contest).get(entrant.id);
            if (made != null && Objects.equals(made.name(), entrant.name)) {
                players.renameInTransaction(made, name);
            }
            new EntrantList(contest, entrants).rename(entrant, name);
            return entrant.toEntrant(entrants.players(contest).get(entrant.id), made != null);
        });
    }
}
