package dev.botyard.service.play.turns;

import dev.botyard.service.play.Competition;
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

    /** Needs the game's lock. An ordinary or unfinished game costs no query. */
    void tellIfOver(StoredGame game) {
        Competition competition = game.row.competition;
        if (competition != null && game.row.status == Status.FINISHED && awaited.remove(game.row.id)) {
            observers.fire(new CompetitiveGameEnded(
                    game.row.id, competition, game.state().summary()));
        }
    }
}
