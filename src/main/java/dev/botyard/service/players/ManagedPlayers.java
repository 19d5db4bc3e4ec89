package dev.botyard.service.players;

import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Page;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A manager's own players, who play with tokens. To any other manager they do not exist. */
@Singleton
public class ManagedPlayers {
    private static final int DELETED_AT_ONCE = 1000;

    public record Saved(ManagedPlayer player, boolean created) {}

    private final ManagedPlayerRepository repository;
    private final ClosureRepository closures;
    private final Players players;
    private final Accounts accounts;
    private final Tokens tokens;
    private final StorageAllowance allowance;
    private final Transactions transactions;
    private final LimitSettings limits;

    ManagedPlayers(
            ManagedPlayerRepository repository,
            ClosureRepository closures,
            Players players,
            Accounts accounts,
            Tokens tokens,
            StorageAllowance allowance,
            Transactions transactions,
            LimitSettings limits) {
        this.repository = repository;
        this.closures = closures;
        this.players = players;
        this.accounts = accounts;
        this.tokens = tokens;
        this.allowance = allowance;
        this.transactions = transactions;
        this.limits = limits;
    }

    /** Makes or renames. The name has passed {@link Players#checkName}. */
    public Saved save(Player manager, String externalId, String name, Precondition precondition) {
        return transactions.call(() -> {
            // One at a time, so that two requests for a new player make one.
            players.lockForQuota(manager);
            Optional<ManagedPlayer> known = repository.find(manager, externalId);
            precondition.require(known.isPresent());
            if (known.isPresent()
                    && (known.get().name().equals(name)
                            || players.renameInTransaction(known.get().player(), name))) {
                return new Saved(
                        new ManagedPlayer(known.get().rowId(), known.get().id(), name, externalId), false);
            }
            return new Saved(add(manager, externalId, name), true);
        });
    }

    /** Makes players inside the caller's transaction, which has checked their names and its own quota. */
    public List<Player> addAll(Player manager, List<String> names) {
        allowance.spend(
                manager,
                names.stream()
                        .mapToLong(name -> StorageAllowance.rowBytes(name) + StorageAllowance.rowBytes())
                        .sum());
        return repository.addAll(manager, names);
    }

    /** Runs inside the caller's transaction. */
    public long count(Player manager) {
        return repository.count(manager);
    }

    public ManagedPlayer read(Player manager, String externalId) {
        return transactions.call(() -> find(manager, externalId));
    }

    /** Oldest first. */
    public Page<ManagedPlayer> list(Player manager, long after, int limit) {
        return Page.of(
                transactions.call(() -> repository.after(manager, after, limit + 1)), limit, ManagedPlayer::rowId);
    }

    public void delete(Player manager, String externalId) {
        accounts.delete(read(manager, externalId).player());
    }

    public Tokens.Issued issueToken(Player manager, String externalId, Duration life) {
        return transactions.call(() -> {
            Player player = find(manager, externalId).player();
            allowance.overdraw(manager, StorageAllowance.rowBytes());
            return tokens.issue(player, life);
        });
    }

    public void revokeTokens(Player manager, String externalId) {
        transactions.run(
                () -> tokens.revokeAll(List.of(find(manager, externalId).player())));
    }

    /** Runs inside the caller's transaction. */
    public boolean manages(Player manager, Player player) {
        return repository.after(manager, player.rowId() - 1, 1).stream().anyMatch(own -> own.rowId() == player.rowId());
    }

    /** The players' tokens have stopped with their manager's account. The background pass cleans up after each. */
    void cleanUp(@Observes AccountClosed closed) {
        while (closed.deleted() && !list(closed.player(), 0, 1).items().isEmpty()) {
            transactions.run(() -> closures.deleteManaged(closed.player(), DELETED_AT_ONCE));
        }
    }

    private ManagedPlayer add(Player manager, String externalId, String name) {
        if (limits.enabled() && repository.count(manager) >= limits.appPlayers()) {
            throw Refusal.overLimit(
                    "too_many_players",
                    "You have " + limits.appPlayers() + " players, which is the limit. Delete one first.",
                    Duration.ofMinutes(1));
        }
        allowance.spend(manager, StorageAllowance.rowBytes(name) + StorageAllowance.rowBytes(externalId));
        Player player = players.addKeyless(name, false);
        repository.add(manager, externalId, player);
        return new ManagedPlayer(player.rowId(), player.id(), name, externalId);
    }

    private ManagedPlayer find(Player manager, String externalId) {
        return repository
                .find(manager, externalId)
                .orElseThrow(() -> Refusal.notFound("player_not_found", "You have no player with this external id."));
    }
}
