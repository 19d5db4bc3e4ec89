package dev.botyard.service.play.history;

import dev.botyard.engine.Event;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.PastTurn;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.MoveRepository;
import dev.botyard.service.play.store.MoveRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Past turns, replayed from a checkpoint and the stored moves. No script runs again, and no connection is held. */
@Singleton
public class History {
    /** Takes turns in order. */
    @FunctionalInterface
    public interface Reader {
        /** Returns whether it wants the next turn too. */
        boolean take(GameModule game, PastTurn turn);
    }

    private record Recording(
            StoredGame game,
            int from,
            int to,
            Position checkpoint,
            List<MoveRow> moves,
            List<Integer> ownSeats,
            Map<Long, Program> scripts) {
        PastTurn.SeatPlay play(MoveRow row) {
            boolean own = ownSeats.contains(row.id.seat());
            return new PastTurn.SeatPlay(
                    row.id.seat(),
                    row.origin,
                    game.program(row.program),
                    own ? scripts.get(row.scriptId) : null,
                    row.score,
                    own ? row.scriptError() : null);
        }
    }

    private final GameRepository games;
    private final MoveRepository moves;
    private final Transactions transactions;

    History(GameRepository games, MoveRepository moves, Transactions transactions) {
        this.games = games;
        this.moves = moves;
        this.transactions = transactions;
    }

    /** Gives the reader up to {@code limit} turns, and returns the {@link Page#next} of those that it took. */
    public List<Long> read(@Nullable Player viewer, UUID id, long afterTurn, int limit, Reader reader) {
        Recording recording = transactions.call(() -> {
            StoredGame game = games.read(id);
            int from = Math.max((int) Math.min(afterTurn, game.row.playedTurn) + 1, game.row.firstTurn);
            return load(viewer, game, from, Math.min(from + limit - 1, game.row.playedTurn));
        });
        long last = replay(recording, reader);
        return last < recording.game().row.playedTurn ? List.of(last) : List.of();
    }

    /** Gives the reader one finished turn, or for turn 0 the starting position. */
    public <T> T readOne(@Nullable Player viewer, UUID id, int turn, BiFunction<GameModule, PastTurn, T> reader) {
        Recording recording = transactions.call(() -> {
            StoredGame game = games.read(id);
            if (turn != 0 && (turn < game.row.firstTurn || turn > game.row.playedTurn)) {
                throw Refusal.notFound("turn_not_found", "Turn " + turn + " has not been played in this game.");
            }
            return load(viewer, game, Math.max(turn, game.row.firstTurn), turn);
        });
        List<PastTurn> turns = new ArrayList<>();
        replay(recording, (game, past) -> turns.add(past));
        PastTurn past = turn == 0 ? new PastTurn(0, List.of(), List.of(), recording.checkpoint()) : turns.get(0);
        return reader.apply(recording.game().module, past);
    }

    private Recording load(@Nullable Player viewer, StoredGame game, int from, int to) {
        Position checkpoint = game.codec.readPosition(moves.checkpointBefore(game.row.id, from));
        List<MoveRow> rows = to < from ? List.of() : moves.between(game.row.id, checkpoint.turn(), to);
        Map<Long, Program> scripts = new HashMap<>();
        List<Integer> ownSeats = game.numbersHeldBy(viewer);
        for (MoveRow row : rows) {
            if (ownSeats.contains(row.id.seat()) && row.scriptId != null && row.id.turn() >= from) {
                scripts.computeIfAbsent(row.scriptId, scriptId -> game.codec.readProgram(moves.script(scriptId)));
            }
        }
        return new Recording(game, from, to, checkpoint, rows, ownSeats, scripts);
    }

    /** Returns the last turn that the reader took, which is the recording's last unless the reader stopped. */
    private static int replay(Recording recording, Reader reader) {
        StoredGame game = recording.game();
        Match match = game.codec.game().resume(new Seed(game.row.seed), recording.checkpoint());
        int seats = game.seats.size();
        for (int first = 0; first < recording.moves().size(); first += seats) {
            List<MoveRow> rows = recording.moves().subList(first, first + seats);
            List<PastTurn.SeatPlay> plays = rows.stream().map(recording::play).toList();
            List<Program> programs = plays.stream()
                    .map(PastTurn.SeatPlay::played)
                    .filter(Objects::nonNull)
                    .toList();
            int turn = rows.get(0).id.turn();
            boolean wanted = turn >= recording.from();
            List<Event> events = new ArrayList<>();
            // A script that ended the game by failing changed nothing.
            if (programs.size() == seats) {
                match.play(programs, wanted ? events::add : EventSink.NONE);
            }
            if (wanted && !reader.take(game.module, new PastTurn(turn, plays, events, match.position()))) {
                return turn;
            }
        }
        return recording.to();
    }
}
