package dev.botyard.service.matchmaking;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.lobby.CompetitiveGames;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A request for an opponent, in three steps: enter the queue, wait, and conclude with what became of the ticket. */
@Singleton
public class Matchmaking {
    /** Keeps a client that asks again at once from hammering an instance that has no room to hold its request. */
    private static final Duration WITHOUT_A_PLACE = Duration.ofSeconds(1);

    /** With neither member, the ticket was withdrawn. */
    public record Outcome(@Nullable Ticket ticket, @Nullable GameState game) {}

    private final TicketRepository tickets;
    private final Matchmaker matchmaker;
    private final CompetitiveGames games;
    private final Transactions transactions;
    private final Waiting waiting;
    private final ChangeNotifier notifier;
    private final StorageAllowance allowance;

    Matchmaking(
            TicketRepository tickets,
            Matchmaker matchmaker,
            CompetitiveGames games,
            Transactions transactions,
            Waiting waiting,
            ChangeNotifier notifier,
            StorageAllowance allowance) {
        this.tickets = tickets;
        this.matchmaker = matchmaker;
        this.games = games;
        this.transactions = transactions;
        this.waiting = waiting;
        this.notifier = notifier;
        this.allowance = allowance;
    }

    /**
     * Returns the id of the player's live ticket, or of a new one, which is paired at once if it can be. A player has one
     * ticket, so this replaces one that still waits for another type of game.
     *
     * @param whilePresent whether to pair the player only while they keep asking
     */
    public long enter(Player player, DuelGame duel, boolean whilePresent) {
        return transactions.call(() -> {
            tickets.lockQueue();
            Optional<Ticket> live = tickets.of(player).filter(Ticket::live);
            Optional<Ticket> other = live.filter(ticket -> !ticket.type().equals(duel.type()));
            other.map(Ticket::game).ifPresent(game -> {
                throw alreadyPaired(game);
            });
            other.ifPresent(replaced -> notifier.send(Matchmaker.topic(replaced.id())));
            long id = live.isPresent() && other.isEmpty() ? live.get().id() : issue(player, duel);
            tickets.renew(id);
            tickets.noteAsking(id, whilePresent);
            matchmaker.pairAll(duel);
            return id;
        });
    }

    /**
     * Completes once the ticket is paired or withdrawn, the time is up or the instance is stopping. Cancelling the
     * future gives up the wait.
     */
    public CompletableFuture<Optional<Long>> await(Player player, long id, Duration longest) {
        try {
            CompletableFuture<Optional<Long>> settled = waiting.until(Matchmaker.topic(id), longest, () -> {
                Optional<Ticket> ticket = transactions.call(() -> find(player, id));
                return ticket.isPresent() && ticket.get().game() == null ? Optional.empty() : Optional.of(id);
            });
            matchmaker.keepAlive(id, settled);
            return settled;
        } catch (Refusal busy) {
            // The ticket is taken and may be paired already. A player who was refused would forfeit without knowing.
            return new CompletableFuture<Optional<Long>>()
                    .completeOnTimeout(Optional.empty(), WITHOUT_A_PLACE.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Starts a waiting ticket's last 30 seconds.  */
    public PendingChange<Outcome> conclude(Player player, long id) {
        return transactions.prepare(() -> {
            tickets.renew(id);
            Ticket ticket = find(player, id).orElse(null);
            UUID game = ticket == null ? null : ticket.game();
            return new Outcome(ticket, game == null ? null : games.read(game));
        });
    }

    /** Once this returns, the player is in no rated game and will be put in none. */
    public void withdraw(Player player) {
        UUID game = withdrawUnlessPlaying(player);
        if (game != null) {
            throw alreadyPaired(game);
        }
    }

    void forget(@Observes AccountClosed closed) {
        withdrawUnlessPlaying(closed.player());
    }

    /** Returns the player's unfinished game, if it is too late. */
    private @Nullable UUID withdrawUnlessPlaying(Player player) {
        return transactions
                .call(() -> {
                    tickets.lockQueue();
                    Optional<Ticket> ticket = tickets.of(player);
                    ticket.filter(held -> held.game() == null).ifPresent(unpaired -> {
                        tickets.remove(unpaired.id());
                        notifier.send(Matchmaker.topic(unpaired.id()));
                    });
                    return ticket.filter(Ticket::live).map(Ticket::game);
                })
                .orElse(null);
    }

    private Optional<Ticket> find(Player player, long id) {
        return tickets.of(player).filter(ticket -> ticket.id() == id);
    }

    private long issue(Player player, DuelGame duel) {
        allowance.spend(player, StorageAllowance.rowBytes());
        return tickets.issue(player, duel.type());
    }

    private static Refusal alreadyPaired(UUID game) {
        return Refusal.conflict(
                "already_paired", "You are already paired. Play or resign your game at /v1/games/" + game + ".");
    }
}
