package dev.botyard.service.play.turns;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import jakarta.inject.Singleton;

/** The one reader of an editor's state. */
@Singleton
class PanelRepository implements SqlRepository {
    /** A seat with a state is read again as a whole, since without the game's lock its draft may have changed. */
    Panel of(StoredGame game, SeatRow seat) {
        if (seat.editorStateBytes == null) {
            return Panel.of(game, seat, null);
        }
        return firstRow(Panel.class, """
                select turn, draft, draft_revision, autoplay, editor_state from seat join game on id = game_id
                where game_id = ?1 and seat = ?2""", game.row.id, seat.number()).orElseThrow(Refusals::noSuchGame);
    }
}
