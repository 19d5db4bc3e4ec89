package dev.botyard.service.players;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.db.Transactions;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The bearers of accounts that have no key of their own. They are issued inside the caller's transaction. */
@Singleton
public class Tokens {
    private static final int SWEEP_BATCH = 1000;

    /** The token is shown this once. */
    public record Issued(String token, Instant expiresAt) {}

    private final TokenRepository repository;
    private final Transactions transactions;
    private final Housekeeping housekeeping;

    Tokens(TokenRepository repository, Transactions transactions, Housekeeping housekeeping) {
        this.repository = repository;
        this.transactions = transactions;
        this.housekeeping = housekeeping;
    }

    public Issued issue(Player player, Duration life) {
        Issued issued = new Issued(Credential.TOKEN.draw(), repository.now().plus(life));
        repository.add(issued.token(), player, issued.expiresAt());
        return issued;
    }

    /** The app's earlier keys work for the overlap at most. */
    public String issueAppKey(Player app, Duration overlap) {
        String key = Credential.APP_KEY.draw();
        repository.expireBy(app, repository.now().plus(overlap));
        repository.add(key, app, null);
        return key;
    }

    public void revoke(String token) {
        repository.delete(token);
    }

    public void revokeAll(List<Player> players) {
        repository.deleteAllOf(players);
    }

    /** Revokes all but this many of the player's tokens, which are those that last longest. */
    public void keepNewest(Player player, int most) {
        repository.keepNewest(player, most);
    }

    void cleanUp(@Observes AccountClosed closed) {
        if (closed.deleted()) {
            transactions.run(() -> revokeAll(List.of(closed.player())));
        }
    }

    @Scheduled(every = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    public void removeExpired() {
        housekeeping.run(
                "token-sweeper", () -> transactions.call(() -> repository.deleteExpired(SWEEP_BATCH)) == SWEEP_BATCH);
    }
}
