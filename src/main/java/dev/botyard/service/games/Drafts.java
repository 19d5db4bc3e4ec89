package dev.botyard.service.games;

import dev.botyard.engine.Game;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.platform.Transactions;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The coding panel: what a seat plays if its turn closes before it submits. */
@Singleton
public class Drafts {
    /**
     * A coding panel.
     *
     * @param saved after a save, whether it was kept; null after a read
     */
    public record Draft(
            Game game,
            @Nullable Program program,
            @Nullable Review review,
            @Nullable Long revision,
            @Nullable Boolean saved) {}

    private final GameRepository games;
    private final GameChanges changes;
    private final Transactions transactions;

    Drafts(GameRepository games, GameChanges changes, Transactions transactions) {
        this.games = games;
        this.changes = changes;
        this.transactions = transactions;
    }

    /** Saves the draft, unless its revision says that it is older than the stored one. */
    public Draft save(Player player, Slot slot, ProgramOffer offer, @Nullable Long revision) {
        return changes.make(slot.game(), player, (game, turns) -> {
            SeatRow seat = game.ownSeat(player, slot.seat());
            Program program = offer.accept(game.codec.game(), game.position().rules()::reviewDraft);
            game.requireWritable(slot.turn(), seat);
            if (revision != null && seat.draftRevision != null && revision < seat.draftRevision) {
                return draft(game, seat, game.program(seat.draft), false);
            }
            seat.draft = game.codec.writeProgram(program);
            if (revision != null) {
                seat.draftRevision = revision;
            }
            game.touch();
            return draft(game, seat, program, true);
        });
    }

    /** The panel of the game's present turn, also before the game begins and after it ends. */
    public Draft read(Player player, Slot slot) {
        StoredGame game = transactions.call(() -> games.read(slot.game()));
        SeatRow seat = game.ownSeat(player, slot.seat());
        if (slot.turn() != game.row.turn) {
            game.requireOpen(slot.turn());
        }
        return draft(game, seat, game.program(seat.draft), null);
    }

    private static Draft draft(StoredGame game, SeatRow seat, @Nullable Program program, @Nullable Boolean saved) {
        Review review = program == null ? null : game.position().rules().reviewDraft(program);
        return new Draft(game.codec.game(), program, review, seat.draftRevision, saved);
    }
}
