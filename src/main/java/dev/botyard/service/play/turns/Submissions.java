package dev.botyard.service.play.turns;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.Program;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.play.Slot;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.MoveRepository;
import dev.botyard.service.play.store.MoveRow;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Final programs, and the two ways in which players close a turn: the last submission, and advancing. */
@Singleton
public class Submissions {
    static final int MOST_TURNS = 3000;

    /** A submitted program, with the game that it is for. */
    public record Submission(GameModule game, Program program) {}

    private final GameRepository games;
    private final MoveRepository moves;
    private final GameChanges changes;
    private final Transactions transactions;
    private final TurnCloser turns;

    Submissions(
            GameRepository games,
            MoveRepository moves,
            GameChanges changes,
            Transactions transactions,
            TurnCloser turns) {
        this.games = games;
        this.moves = moves;
        this.changes = changes;
        this.transactions = transactions;
        this.turns = turns;
    }

    /** How many turns a request's {@code count} asks for. */
    public static int turnCount(@Nullable Integer count) {
        return Inputs.inRange(requireNonNullElse(count, 1), 1, MOST_TURNS, "/count");
    }

    /** Submits a program. The same program again changes nothing and is never refused, so a retry is safe. */
    public GameState submit(Player player, Slot slot, SentProgram sent, Precondition precondition) {
        GameState stored = changes.prepare(slot.game(), player, (game, prepared) -> {
                    SeatRow seat = game.ownSeat(player, slot.seat());
                    return prepared.accept(sent, game.module, game.position().rules()::reviewSubmission)
                            .then(program -> {
                                if (program.equals(submitted(game, slot))) {
                                    return Outcome.done(game.state());
                                }
                                game.requireWritable(slot.turn(), seat);
                                precondition.require(false);
                                return store(game, seat, program, prepared).map(StoredGame::publishChange);
                            });
                })
                .commit();
        return closeIfReady(player, stored, slot.turn());
    }

    private Outcome<StoredGame> store(StoredGame game, SeatRow seat, Program program, PreparedWork prepared) {
        seat.submission = game.codec.writeProgram(program);
        if (program.isScript()) {
            seat.draft = seat.submission;
        }
        return closeUnlessSlow(game, prepared);
    }

    /** Against a clock the change commits first, so that it stays in time however long a bot or a script thinks. */
    Outcome<StoredGame> closeUnlessSlow(StoredGame game, PreparedWork prepared) {
        boolean closes = game.hasAllSubmissions() && (game.row.deadline == null || !game.needsThought());
        return closes ? turns.close(game, 1, prepared) : Outcome.done(game);
    }

    /** Closes the turn that {@link #closeUnlessSlow} left open, if it did. */
    GameState closeIfReady(Player player, GameState stored, int turn) {
        if (!stored.summary().awaitsNobodyIn(turn)) {
            return stored;
        }
        return changes.prepare(
                        stored.summary().id(),
                        player,
                        (game, prepared) -> game.row.turn == turn && game.hasAllSubmissions()
                                ? turns.close(game, 1, prepared).map(StoredGame::publishChange)
                                : Outcome.done(game.state()))
                .commit();
    }

    public Submission read(Player player, Slot slot) {
        return transactions.call(() -> {
            StoredGame game = games.read(slot.game());
            game.ownSeat(player, slot.seat());
            Program program = submitted(game, slot);
            if (program == null) {
                throw Refusal.notFound(
                        "program_not_found", "Seat " + slot.seat() + " submitted nothing in turn " + slot.turn() + ".");
            }
            return new Submission(game.module, program);
        });
    }

    /** Closes {@code count} turns with the drafts. With {@code turn} it does so only if that is the open turn. */
    public PendingChange<GameState> advance(Player player, UUID id, @Nullable Integer turn, int count) {
        return changes.prepare(id, player, (game, prepared) -> {
            if (game.seatsOf(player).isEmpty() && !game.isHostedBy(player)) {
                throw Refusals.notAPlayer();
            }
            game.requireOpen(turn == null ? game.row.turn : turn);
            if (!mayAdvance(game, player)) {
                throw Refusal.conflict(
                        "turn_open",
                        "Another player may still be writing. The turn runs when all have submitted or time is up.");
            }
            return turns.close(game, count, prepared).map(StoredGame::publishChange);
        });
    }

    private static boolean mayAdvance(StoredGame game, Player player) {
        boolean hasNoOpponent = game.seats.stream().allMatch(seat -> seat.bot != null || seat.isHeldBy(player));
        boolean isReferee = game.seatsOf(player).isEmpty() && game.row.deadline == null;
        return game.row.competition == null && (hasNoOpponent || isReferee);
    }

    private @Nullable Program submitted(StoredGame game, Slot slot) {
        if (slot.turn() > game.row.playedTurn) {
            return slot.turn() == game.row.turn
                    ? game.program(game.seats.get(slot.seat()).finalProgram())
                    : null;
        }
        MoveRow move = moves.findById(new MoveRow.Key(game.row.id, slot.turn(), slot.seat()));
        if (move == null || move.origin != Origin.SUBMITTED) {
            return null;
        }
        return game.program(move.scriptId == null ? move.program : moves.script(move.scriptId));
    }
}
