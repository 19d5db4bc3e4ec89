package dev.botyard.service.games;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.UUID;

/** Tells ratings and contests of each competitive game's ending once, by using up its row in {@code awaited_ending}. */
@Singleton
class Endings {
    private final EntityManager entities;
    private final Event<CompetitiveGameEnded> observers;

    Endings(EntityManager entities, Event<CompetitiveGameEnded> observers) {
        this.entities = entities;
        this.observers = observers;
    }

    void await(StoredGame game) {
        entities.createNativeQuery("insert into awaited_ending (game_id) values (?1)")
                .setParameter(1, game.row.id)
                .executeUpdate();
    }

    /** Needs the game's lock. An ordinary or unfinished game costs no query. */
    void tellIfOver(StoredGame game) {
        Competition competition = game.row.competition;
        if (competition != null && game.row.status == Status.FINISHED && useUp(game)) {
            observers.fire(new CompetitiveGameEnded(
                    game.row.id, competition, game.state().summary()));
        }
    }

    /** The games that are over with nobody told, in the order that they ended. */
    List<UUID> untold() {
        List<?> ids = entities.createNativeQuery("""
                select public_id from game
                where id = any(array(select game_id from awaited_ending)) and finished_at is not null
                order by finished_at""").getResultList();
        return ids.stream().map(UUID.class::cast).toList();
    }

    private boolean useUp(StoredGame game) {
        return entities.createNativeQuery("delete from awaited_ending where game_id = ?1")
                        .setParameter(1, game.row.id)
                        .executeUpdate()
                == 1;
    }
}
