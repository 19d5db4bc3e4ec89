package dev.botyard.service.play.turns;

import dev.botyard.platform.Secrets;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** What a seat has stored for one turn, at one moment. */
record Panel(
        int turn,
        @Nullable String draft,
        @Nullable Long revision,
        boolean autoplay,
        @Nullable String editorState) {
    private static final int TAG_BYTES = 16;

    static Panel of(StoredGame game, SeatRow seat, @Nullable String editorState) {
        return new Panel(game.row.turn, seat.draft, seat.draftRevision, seat.autoplay, editorState);
    }

    boolean isEmpty() {
        return draft == null && editorState == null;
    }

    String tag() {
        String text = turn + " " + revision + " " + draft + (editorState == null ? "" : " " + editorState);
        return HexFormat.of().formatHex(Secrets.sha256(text), 0, TAG_BYTES);
    }
}
