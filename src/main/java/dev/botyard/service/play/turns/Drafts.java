package dev.botyard.service.play.turns;

import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.play.Slot;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The coding panel: what a seat plays if its turn closes before it submits. */
@Singleton
public class Drafts {
    private static final int TAG_BYTES = 16;

    /**
     * A coding panel.
     *
     * @param tag differs whenever the program, its revision or its turn does
     * @param autoplay whether the seat has been handed to this script
     * @param saved after a save, whether it was kept; null after a read
     */
    public record Draft(
            GameModule game,
            String tag,
            @Nullable Program program,
            @Nullable Review review,
            @Nullable Long revision,
            boolean autoplay,
            @Nullable Boolean saved) {}

    /** With no program, the stored draft was newer and stays. */
    private record Saved(
            StoredGame game, SeatRow seat, @Nullable Program program) {}

    private final GameRepository games;
    private final GameChanges changes;
    private final Reviewer reviewer;
    private final Transactions transactions;

    Drafts(GameRepository games, GameChanges changes, Reviewer reviewer, Transactions transactions) {
        this.games = games;
        this.changes = changes;
        this.reviewer = reviewer;
        this.transactions = transactions;
    }

    /** Saves the draft, unless its revision says that it is older than the stored one. */
    public Draft save(Player player, Slot slot, SentProgram sent, @Nullable Long revision, Precondition precondition) {
        Saved saved = changes.prepare(slot.game(), player, (game, prepared) -> {
                    SeatRow seat = game.ownSeat(player, slot.seat());
                    return prepared.accept(sent, game.module, game.position().rules()::reviewDraft)
                            .map(program -> {
                                game.requireWritable(slot.turn(), seat);
                                precondition.require(seat.draft != null, tag(game, seat));
                                if (revision != null && seat.draftRevision != null && revision < seat.draftRevision) {
                                    return new Saved(game, seat, null);
                                }
                                seat.draft = game.codec.writeProgram(program);
                                if (revision != null) {
                                    seat.draftRevision = revision;
                                }
                                game.touch();
                                return new Saved(game, seat, program);
                            });
                })
                .commit();
        return show(player, saved);
    }

    private Draft show(Player player, Saved saved) {
        StoredGame game = saved.game();
        Program program = saved.program();
        if (program == null) {
            // Only now, since reviewing a stored script compiles it, which must not hold the lock.
            return stored(player, game, saved.seat(), false);
        }
        Review review = game.position().rules().reviewDraft(program);
        return new Draft(
                game.module, tag(game, saved.seat()), program, review, saved.seat().draftRevision, false, true);
    }

    /** The panel of the game's present turn, also before the game begins and after it ends. */
    public Draft read(Player player, Slot slot) {
        StoredGame game = transactions.call(() -> games.read(slot.game()));
        SeatRow seat = game.ownSeat(player, slot.seat());
        if (slot.turn() != game.row.turn) {
            game.requireOpen(slot.turn());
        }
        return stored(player, game, seat, null);
    }

    private Draft stored(Player player, StoredGame game, SeatRow seat, @Nullable Boolean saved) {
        Program program = game.program(seat.draft);
        Review review = program == null
                ? null
                : reviewer.review(player, program, game.position().rules()::reviewDraft);
        return new Draft(game.module, tag(game, seat), program, review, seat.draftRevision, seat.autoplay, saved);
    }

    private static String tag(StoredGame game, SeatRow seat) {
        byte[] digest = Secrets.sha256(game.row.turn + " " + seat.draftRevision + " " + seat.draft);
        return HexFormat.of().formatHex(digest, 0, TAG_BYTES);
    }
}
