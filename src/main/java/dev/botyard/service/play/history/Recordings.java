package dev.botyard.service.play.history;

import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.Status;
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
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finished games as they were stored, for replay files. Nothing is played here. */
@Singleton
public class Recordings {
    /** A game may have a new 64 KiB script in each of 3,000 turns, and its file must still fit in a request. */
    private static final int MOST_SCRIPT_BYTES = 1024 * 1024;

    /** A duel's moves can pass 40 MB with their blocks' ids, so a long game is read in parts. */
    private static final int PARTS = 10;

    private static final int FEWEST_TURNS_PER_PART = 10;

    /**
     * One seat's part in a turn.
     *
     * @param played null when the script failed
     * @param script its place in {@link Recording#scripts}, if that holds it
     */
    public record Play(
            Origin origin,
            @Nullable Program played,
            @Nullable Integer script,
            int score) {}

    public record Turn(int number, List<Play> plays) {}

    /** A finished game as one viewer may have it. Its rows never change again, so they can be read at leisure. */
    public final class Recording {
        private final StoredGame stored;
        private final Position start;
        private final List<Integer> ownSeats;
        private final List<Program> scripts = new ArrayList<>();
        private final Map<Long, Integer> scriptPlaces = new HashMap<>();

        private Recording(StoredGame stored, @Nullable Player viewer) {
            this.stored = stored;
            this.start = stored.codec.readPosition(moves.checkpointBefore(stored.row.id, stored.row.firstTurn));
            this.ownSeats = stored.numbersHeldBy(viewer);
            if (!ownSeats.isEmpty()) {
                moves.firstScripts(stored.row.id, ownSeats, MOST_SCRIPT_BYTES).forEach((id, script) -> {
                    scriptPlaces.put(id, scripts.size());
                    scripts.add(stored.codec.readProgram(script));
                });
            }
        }

        public GameModule module() {
            return stored.module;
        }

        public Position start() {
            return start;
        }

        public List<Integer> ownSeats() {
            return ownSeats;
        }

        public GameState end() {
            return stored.state();
        }

        /** The scripts of the viewer's own seats in the order of their first turns, as many as fit. */
        public List<Program> scripts() {
            return scripts;
        }

        /** Gives the reader every turn in order, and returns whether {@link #scripts} holds all that the viewer ran. */
        public boolean read(Consumer<Turn> reader) {
            int part = Math.max(FEWEST_TURNS_PER_PART, (stored.row.playedTurn - stored.row.firstTurn) / PARTS + 1);
            int seats = stored.seats.size();
            boolean allScripts = true;
            for (int first = stored.row.firstTurn; first <= stored.row.playedTurn; first += part) {
                List<MoveRow> rows = rows(first, Math.min(first + part - 1, stored.row.playedTurn));
                for (int at = 0; at < rows.size(); at += seats) {
                    List<Play> plays = rows.subList(at, at + seats).stream()
                            .map(this::play)
                            .toList();
                    reader.accept(new Turn(rows.get(at).id.turn(), plays));
                }
                allScripts &= rows.stream()
                        .filter(this::isOwn)
                        .allMatch(row -> row.scriptId == null || scriptPlaces.containsKey(row.scriptId));
            }
            return allScripts;
        }

        private List<MoveRow> rows(int from, int to) {
            List<MoveRow> rows = transactions.call(() -> moves.between(stored.row.id, from, to));
            if (rows.isEmpty()) {
                // It was deleted in the meantime.
                throw Refusals.noSuchGame();
            }
            return rows;
        }

        private Play play(MoveRow row) {
            Integer script = isOwn(row) ? scriptPlaces.get(row.scriptId) : null;
            return new Play(row.origin, stored.program(row.program), script, row.score);
        }

        private boolean isOwn(MoveRow row) {
            return ownSeats.contains(row.id.seat());
        }
    }

    private final GameRepository games;
    private final MoveRepository moves;
    private final Transactions transactions;

    Recordings(GameRepository games, MoveRepository moves, Transactions transactions) {
        this.games = games;
        this.moves = moves;
        this.transactions = transactions;
    }

    public Recording open(@Nullable Player viewer, UUID id) {
        return transactions.call(() -> {
            StoredGame game = games.read(id);
            if (game.row.status != Status.FINISHED) {
                throw Refusal.conflict(
                        "game_not_finished", "The game is not over, and a replay would give away its seed.");
            }
            return new Recording(game, viewer);
        });
    }
}
