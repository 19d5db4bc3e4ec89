package dev.botyard.service.players;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Does a request once per player and idempotency key, however often and wherever it arrives within 24 hours. */
@Singleton
public class Receipts {
    private static final int SWEEP_BATCH = 1000;

    private final ReceiptRepository repository;
    private final Transactions transactions;
    private final StorageAllowance allowance;
    private final Housekeeping housekeeping;

    Receipts(
            ReceiptRepository repository,
            Transactions transactions,
            StorageAllowance allowance,
            Housekeeping housekeeping) {
        this.repository = repository;
        this.transactions = transactions;
        this.allowance = allowance;
        this.housekeeping = housekeeping;
    }

    /**
     * Gives the first answer under this key, or makes the change and stores its answer in the same transaction.
     *
     * @param request text that is equal for equal requests
     * @param change is not asked for when the key has an answer
     */
    public <T> Receipt once(
            Player player,
            String key,
            String request,
            Supplier<PendingChange<T>> change,
            Function<T, Receipt> present) {
        byte[] fingerprint = Secrets.sha256(request);
        Optional<Receipt> earlier = earlier(player, key, fingerprint);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        try {
            return change.get().commitWith(result -> keep(player, key, fingerprint, present.apply(result)));
        } catch (Refusal refusal) {
            // A twin of this request may have got there first, and be the very cause of the refusal.
            return earlier(player, key, fingerprint).orElseThrow(() -> refusal);
        }
    }

    /** The first answer under this key, if it has one yet. */
    public Optional<Receipt> earlier(Player player, String key, String request) {
        return earlier(player, key, Secrets.sha256(request));
    }

    /** Removes a deleted player's receipts, and their name from those of the players with these row ids. */
    public void forget(Player player, List<Long> holders) {
        transactions.run(() -> repository.deleteAllOf(player));
        transactions.run(() -> repository.eraseName(player, holders));
    }

    private Receipt keep(Player player, String key, byte[] fingerprint, Receipt receipt) {
        allowance.overdraw(player, StorageAllowance.rowBytes(key, receipt.body()));
        if (!repository.insert(player, key, fingerprint, receipt)) {
            throw Refusal.busy("Another request with this Idempotency-Key ran at the same time.");
        }
        return receipt;
    }

    private Optional<Receipt> earlier(Player player, String key, byte[] fingerprint) {
        return transactions
                .call(() -> repository.find(player, key, fingerprint))
                .map(stored -> {
                    if (!stored.sameRequest()) {
                        throw new Refusal(
                                Refusal.Kind.INVALID,
                                "idempotency_key_reused",
                                "This Idempotency-Key was used for a different request. Give each new request a new key.");
                    }
                    return new Receipt(stored.status(), stored.location(), stored.body());
                });
    }

    @Scheduled(every = "1m", concurrentExecution = SKIP)
    void removeExpired() {
        housekeeping.run(
                "receipt-sweeper", () -> transactions.call(() -> repository.deleteExpired(SWEEP_BATCH)) == SWEEP_BATCH);
    }
}
