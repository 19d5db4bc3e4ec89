package dev.botyard.service.matchmaking;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.lobby.CompetitiveGames;
import dev.botyard.service.play.lobby.Duels;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Turns waiting tickets into games: when a player asks, and by itself as their windows widen. */
@Singleton
class Matchmaker {
    private final TicketRepository tickets;
    private final CompetitiveGames games;
    private final Transactions transactions;
    private final ChangeNotifier notifier;
    private final GameModules modules;
    private final Queue<Long> ticketsOfOpenRequests = new ConcurrentLinkedQueue<>();
    private final BackgroundLoop loop = new BackgroundLoop("matchmaker", Duration.ofMillis(500), this::step);

    Matchmaker(
            TicketRepository tickets,
            CompetitiveGames games,
            Transactions transactions,
            ChangeNotifier notifier,
            GameModules modules) {
        this.tickets = tickets;
        this.games = games;
        this.transactions = transactions;
        this.notifier = notifier;
        this.modules = modules;
    }

    static Topic topic(long ticket) {
        return Topic.of("ticket", ticket);
    }

    /** Needs the queue's lock. */
    void pairAll(DuelGame duel) {
        for (Pairing pair : Pairing.among(tickets.holdSeekers(duel.type()))) {
            List<NewGame.NewSeat> seats = pair.both().stream()
                    .map(seeker -> NewGame.NewSeat.of(seeker.player()))
                    .toList();
            GameState game = games.start(Competition.RATED, pair.first().player(), Duels.standard(duel, seats))
                    .state();
            for (Pairing.Seeker seeker : pair.both()) {
                tickets.assign(seeker.ticket(), game.summary().id());
                notifier.send(topic(seeker.ticket()));
            }
        }
    }

    /** Renews a ticket as its request waits, not ahead, so that it also lapses if the client or this instance dies. */
    @SuppressWarnings("FutureReturnValueIgnored") // Forgetting a request cannot fail.
    void keepAlive(long ticket, CompletableFuture<?> request) {
        ticketsOfOpenRequests.add(ticket);
        request.whenComplete((answer, failure) -> ticketsOfOpenRequests.remove(ticket));
    }

    private boolean step() {
        transactions.run(() -> {
            for (DuelGame duel : modules.with(DuelGame.class)) {
                if (!Pairing.among(tickets.seekers(duel.type())).isEmpty()) {
                    tickets.lockQueue();
                    pairAll(duel);
                }
            }
            // Last, since rows locked before the queue would break the lock order.
            if (!ticketsOfOpenRequests.isEmpty()) {
                tickets.keepAlive(ticketsOfOpenRequests);
            }
        });
        return false;
    }

    void start(@Observes StartupEvent event) {
        loop.startAmongRequests(1);
    }

    void stop(@Observes ShutdownEvent event) {
        loop.stop();
    }
}
