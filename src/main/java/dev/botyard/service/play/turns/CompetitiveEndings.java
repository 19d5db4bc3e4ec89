package dev.botyard.service.play.turns;

import static java.util.Objects.requireNonNull;

import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.AwaitedEndingRepository;
import dev.botyard.service.play.store.StoredGame;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;

/** Tells ratings and contests of each competitive game's ending once, by using up its row in {@code awaited_ending}. */
@Singleton
public class CompetitiveEndings {
    private final AwaitedEndingRepository awaited;
    private final Event<CompetitiveGameEnded> observers;

    CompetitiveEndings(AwaitedEndingRepository awaited, Event<CompetitiveGameEnded> observers) {
        this.awaited = awaited;
        this.observers = observers;
    }

    static boolean isOver(StoredGame game) {
        return game.row.competition != null && game.row.status == Status.FINISHED;
    }

    /** Needs the game's lock. An ordinary or unfinished game costs no query. */
    void tellIfOver(StoredGame game) {
        if (isOver(game) && awaited.remove(game.row.id)) {
            observers.fire(new CompetitiveGameEnded(
                    game.row.id,
                    requireNonNull(game.row.competition),
                    game.state().summary()));
        }
    }
}
