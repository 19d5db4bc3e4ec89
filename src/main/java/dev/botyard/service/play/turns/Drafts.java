package dev.botyard.service.play.turns;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rules;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.play.Slot;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.players.Player;
import io.netty.buffer.ByteBufUtil;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The coding panel: what a seat plays if its turn closes before it submits, and the state of the editor around it. */
@Singleton
public class Drafts {
    private static final int MOST_EDITOR_STATE_BYTES = 64 * 1024;

    /**
     * A coding panel.
     *
     * @param tag differs whenever the program, the editor's state, their revision or their turn does
     * @param autoplay whether the seat has been handed to this script
     * @param saved after a save, whether it was kept; null after a read
     * @param errors after a save, the faults of a program that was not kept
     */
    public record Draft(
            GameModule game,
            int turn,
            String tag,
            @Nullable Program program,
            @Nullable Review review,
            @Nullable String editorState,
            @Nullable Long revision,
            boolean autoplay,
            @Nullable Boolean saved,
            List<Message> errors) {}

    /** All of a save but its program. One with no editor's state clears the stored one, which would be out of date. */
    public record Save(
            Player player,
            Slot slot,
            @Nullable String editorState,
            @Nullable Long revision,
            Precondition precondition) {
        public Save {
            if (editorState != null && ByteBufUtil.utf8Bytes(editorState) > MOST_EDITOR_STATE_BYTES) {
                throw new InvalidInput(
                        "/editorState",
                        "too_long",
                        "`editorState` may be at most " + MOST_EDITOR_STATE_BYTES + " bytes of UTF-8.");
            }
        }
    }

    /** The program is the panel's, if this request brought it. */
    private record Seen(
            StoredGame game,
            Panel panel,
            @Nullable Boolean saved,
            @Nullable Program program) {}

    private final GameRepository games;
    private final PanelRepository panels;
    private final GameChanges changes;
    private final Reviewer reviewer;
    private final Transactions transactions;

    Drafts(
            GameRepository games,
            PanelRepository panels,
            GameChanges changes,
            Reviewer reviewer,
            Transactions transactions) {
        this.games = games;
        this.panels = panels;
        this.changes = changes;
        this.reviewer = reviewer;
        this.transactions = transactions;
    }

    /** Saves the draft, unless its revision says that it is older than the stored one. */
    public Draft save(Save save, SentProgram sent) {
        Seen seen;
        try {
            seen = changes.prepare(save.slot().game(), save.player(), (game, prepared) -> {
                        SeatRow seat = game.ownSeat(save.player(), save.slot().seat());
                        return prepared.accept(
                                        sent, game.module, game.position().rules()::reviewDraft)
                                .map(program -> store(game, seat, save, program));
                    })
                    .commit();
        } catch (InvalidProgram invalid) {
            return saveDespite(save, invalid);
        }
        return show(save.player(), seen, List.of());
    }

    /** Saves the editor's state and keeps the last valid program. A save with no such state is refused. */
    public Draft saveDespite(Save save, InvalidProgram invalid) {
        if (save.editorState() == null) {
            throw invalid;
        }
        Seen seen = changes.prepare(save.slot().game(), save.player(), (game, prepared) -> {
                    SeatRow seat = game.ownSeat(save.player(), save.slot().seat());
                    return Outcome.done(store(game, seat, save, null));
                })
                .commit();
        return show(save.player(), seen, invalid.messages());
    }

    /** The panel of the game's present turn, also before the game begins and after it ends. */
    public Draft read(Player player, Slot slot) {
        return read(player, slot.game(), slot.seat(), slot.turn());
    }

    /** The same, for a reader who does not say which turn that is. */
    public Draft readCurrent(Player player, UUID id, int seat) {
        return read(player, id, seat, null);
    }

    private Draft read(Player player, UUID id, int number, @Nullable Integer turn) {
        Seen seen = transactions.call(() -> {
            StoredGame game = games.read(id);
            SeatRow seat = game.ownSeat(player, number);
            if (turn != null && turn != game.row.turn) {
                game.requireOpen(turn);
            }
            return new Seen(game, panels.of(game, seat), null, null);
        });
        // If the turn closed between the two queries, the next reading says so.
        return seen.panel().turn() == seen.game().row.turn
                ? show(player, seen, List.of())
                : read(player, id, number, turn);
    }

    private Seen store(StoredGame game, SeatRow seat, Save save, @Nullable Program program) {
        game.requireWritable(save.slot().turn(), seat);
        Panel before = panels.of(game, seat);
        save.precondition().require(!before.isEmpty(), before.tag());
        Long revision = save.revision();
        if (revision != null && seat.draftRevision != null && revision < seat.draftRevision) {
            return new Seen(game, before, false, null);
        }
        if (program != null) {
            seat.draft = game.codec.writeProgram(program);
        }
        if (revision != null) {
            seat.draftRevision = revision;
        }
        seat.replaceEditorState(save.editorState());
        game.touch();
        return new Seen(game, Panel.of(game, seat, save.editorState()), true, program);
    }

    /** Comes after the transaction, since reviewing a stored script compiles it, which must not hold the lock. */
    private Draft show(Player player, Seen seen, List<Message> errors) {
        StoredGame game = seen.game();
        Panel panel = seen.panel();
        Rules rules = game.position().rules();
        Program program = seen.program();
        Review review;
        if (program != null) {
            review = rules.reviewDraft(program);
        } else {
            program = game.program(panel.draft());
            review = program == null ? null : reviewer.review(player, program, rules::reviewDraft);
        }
        return new Draft(
                game.module,
                panel.turn(),
                panel.tag(),
                program,
                review,
                panel.editorState(),
                panel.revision(),
                panel.autoplay(),
                seen.saved(),
                errors);
    }
}
