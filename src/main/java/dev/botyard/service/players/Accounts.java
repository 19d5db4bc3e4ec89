package dev.botyard.service.players;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/**
 * Deletes and blocks accounts. One small transaction stops the key and records that cleaning up is owed. The request
 * then cleans up, and a background pass on any instance does so again, so a crash leaves nothing half done.
 */
@Singleton
public class Accounts {
    private static final Logger LOG = Logger.getLogger(Accounts.class);

    private final ClosureRepository closures;
    private final Transactions transactions;
    private final Event<AccountClosed> observers;
    private final Housekeeping housekeeping;

    Accounts(
            ClosureRepository closures,
            Transactions transactions,
            Event<AccountClosed> observers,
            Housekeeping housekeeping) {
        this.closures = closures;
        this.transactions = transactions;
        this.observers = observers;
        this.housekeeping = housekeeping;
    }

    public void delete(Player player) {
        deleteFound(() -> player);
    }

    /** Deletes the player in the transaction that finds them, and so under the finder's locks. */
    public void deleteFound(Supplier<Player> finder) {
        Player player = transactions.call(() -> {
            Player found = finder.get();
            closures.delete(found);
            return found;
        });
        cleanUpNow(new AccountClosed(new Player(player.rowId(), player.id(), null), true));
    }

    /** Deletes inside the caller's transaction, and leaves the cleaning up to the background pass. */
    public void deleteInTransaction(Player player) {
        closures.delete(player);
    }

    /** As {@link #deleteInTransaction}, for players whom the caller has {@linkplain Players#lockKeys locked}. */
    public void deleteAllInTransaction(List<Player> players) {
        closures.deleteLocked(players);
    }

    public void block(Player player) {
        transactions.run(() -> closures.block(player));
        LOG.infof("The operator blocked player %s", player.id());
        cleanUpNow(new AccountClosed(player, false));
    }

    public void unblock(Player player) {
        transactions.run(() -> closures.unblock(player));
        LOG.infof("The operator unblocked player %s", player.id());
    }

    private void cleanUpNow(AccountClosed closure) {
        try {
            observers.fire(closure);
        } catch (Refusal passing) {
            // The account is closed, and its key could not send the request again.
            LOG.debugf(
                    "Cleaning up after player %s must wait: %s",
                    closure.player().id(), passing.detail());
        }
    }

    private boolean sweep() {
        Optional<ClosureRepository.Claimed> due = transactions.call(closures::claimDue);
        due.ifPresent(claimed -> {
            observers.fire(claimed.closure());
            transactions.run(() -> closures.finish(claimed));
        });
        return due.isPresent();
    }

    @Scheduled(every = "2s", concurrentExecution = SKIP)
    void cleanUpAgain() {
        housekeeping.run("account-sweeper", this::sweep);
    }
}
