package dev.botyard.service.play.store;

import dev.botyard.platform.db.RowMapping;
import dev.botyard.service.players.Player;
import io.netty.buffer.ByteBufUtil;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A row of {@code seat}: who sits there, and what they have written for the open turn. */
@Entity
@Table(name = "seat")
public class SeatRow {
    static final RowMapping<SeatRow> MAPPING = new RowMapping<>(SeatRow.class, "game_id = ? and seat = ?");

    @Embeddable
    record Key(long gameId, int seat) {}

    @EmbeddedId
    Key id;

    public boolean reserved;
    public int score;

    /** Whether the draft is a script that plays each turn with no submission. */
    public boolean autoplay;

    @Nullable
    public Long playerId;

    @Column(updatable = false)
    @Nullable
    public String bot;

    @Nullable
    public String draft;

    @Nullable
    public Long draftRevision;

    @Nullable
    public String submission;

    /** The state itself is not loaded with its seat, so that no turn and no snapshot pays for it. */
    @Nullable
    public Integer editorStateBytes;

    transient boolean editorStateReplaced;

    @Nullable
    transient String newEditorState;

    SeatRow() {}

    public SeatRow(long gameId, int seat) {
        this.id = new Key(gameId, seat);
    }

    public int number() {
        return id.seat();
    }

    /** Null clears it. */
    public void replaceEditorState(@Nullable String state) {
        editorStateReplaced |= state != null || editorStateBytes != null;
        newEditorState = state;
        editorStateBytes = state == null ? null : ByteBufUtil.utf8Bytes(state);
    }

    public boolean isOpen() {
        return playerId == null && bot == null;
    }

    /** What the open turn will play, if that is settled. A seat that is handed to a script counts as submitting it. */
    public @Nullable String finalProgram() {
        return submission == null && autoplay ? draft : submission;
    }

    /** Whether it never holds up a turn. */
    boolean playsByItself() {
        return bot != null || autoplay;
    }

    public boolean isHeldBy(Player player) {
        return !reserved && isFor(player);
    }

    public boolean isReservedFor(Player player) {
        return reserved && isFor(player);
    }

    private boolean isFor(Player player) {
        return playerId != null && playerId == player.rowId();
    }
}
