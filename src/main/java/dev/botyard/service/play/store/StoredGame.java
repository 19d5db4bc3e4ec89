package dev.botyard.service.play.store;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.turns.CompetitiveEndings;
import dev.botyard.service.play.turns.GameChanges;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One game's rows inside one transaction, and the steps of its life: begin, change, end. */
public final class StoredGame {
    public final GameRow row;
    public final GameModule module;
    public final GameCodec codec;
    public final List<SeatRow> seats = new ArrayList<>();
    public final List<MoveRow> newMoves = new ArrayList<>();
    public final Instant now;
    public final long revisionAsRead;

    private final Map<Long, Player> players = new HashMap<>();
    private final Duration abandonAfter;
    private final RecentPositions recent;
    private @Nullable Position position;
    private long historyBytes;

    StoredGame(GameRow row, GameModule module, Instant now, Duration abandonAfter, RecentPositions recent) {
        this.recent = recent;
        this.row = row;
        this.module = module;
        this.codec = module.codec();
        this.now = now;
        this.revisionAsRead = row.revision;
        this.abandonAfter = abandonAfter;
    }

    public void addSeat(SeatRow seat, @Nullable Player player) {
        seats.add(seat);
        if (player != null) {
            assign(seat, player);
        }
    }

    public void assign(SeatRow seat, Player player) {
        seat.playerId = player.rowId();
        players.put(player.rowId(), player);
    }

    public Position position() {
        if (position == null) {
            position = recent.read(codec, row.position);
        }
        return position;
    }

    @Nullable
    public Program program(@Nullable String stored) {
        return stored == null ? null : codec.readProgram(stored);
    }

    public List<SeatRow> seatsOf(Player player) {
        return seats.stream().filter(seat -> seat.isHeldBy(player)).toList();
    }

    public List<Integer> numbersHeldBy(@Nullable Player viewer) {
        return viewer == null
                ? List.of()
                : seatsOf(viewer).stream().map(SeatRow::number).toList();
    }

    /** Whether a house bot or a script may have to play the open turn. A submitted script is the draft too. */
    public boolean needsThought() {
        return seats.stream().anyMatch(seat -> seat.bot != null || hasScript(seat));
    }

    private boolean hasScript(SeatRow seat) {
        return seat.draft != null && codec.readProgram(seat.draft).isScript();
    }

    /** Notes a new row of the game's history: a move, a script or a checkpoint. */
    public void addedToHistory(@Nullable String text) {
        historyBytes += StorageAllowance.rowBytes(text);
    }

    /** The size of the game's own rows, and of what has been added to its history since it was read. */
    public long storedBytes() {
        long bytes = StorageAllowance.rowBytes(row.position, row.metadata, row.metadata) + historyBytes;
        for (SeatRow seat : seats) {
            bytes += StorageAllowance.rowBytes(seat.draft, seat.submission);
            bytes += seat.editorStateBytes == null ? 0 : seat.editorStateBytes;
        }
        return bytes;
    }

    /** Whether the open turn waits for nobody. */
    public boolean hasAllSubmissions() {
        return row.status == Status.ACTIVE
                && seats.stream().allMatch(seat -> seat.playsByItself() || seat.submission != null);
    }

    public boolean isHostedBy(Player player) {
        return row.hostId == player.rowId();
    }

    public SeatRow ownSeat(Player player, int number) {
        if (number >= seats.size()) {
            throw Refusal.notFound("seat_not_found", "This game has no seat " + number + ". Seats count from 0.");
        }
        if (!seats.get(number).isHeldBy(player)) {
            throw Refusal.forbidden("not_your_seat", "Seat " + number + " is not yours.");
        }
        return seats.get(number);
    }

    /** Refuses, in the order that the API promises, unless this turn takes programs. */
    public void requireOpen(int turn) {
        if (row.status == Status.WAITING) {
            throw Refusal.conflict("game_not_started", "The game is still waiting for a player to join.");
        }
        if (row.status == Status.FINISHED) {
            throw Refusals.gameFinished();
        }
        if (turn < row.turn) {
            throw Refusal.conflict("turn_closed", "Turn " + turn + " is over. The open turn is " + row.turn + ".");
        }
        if (turn > row.turn) {
            throw Refusal.conflict(
                    "turn_not_open", "Turn " + turn + " has not begun. The open turn is " + row.turn + ".");
        }
    }

    public void requireWritable(int turn, SeatRow seat) {
        requireOpen(turn);
        if (seat.submission != null) {
            throw Refusal.conflict(
                    "already_submitted", "This seat has submitted for turn " + turn + ", and a submission is final.");
        }
        if (seat.autoplay) {
            throw Refusal.conflict(
                    "seat_on_autoplay",
                    "A script plays this seat. To take it back, DELETE /v1/games/" + row.publicId + "/autoplay/"
                            + seat.number() + ".");
        }
    }

    public void beginIfFull() {
        if (seats.stream().noneMatch(seat -> seat.isOpen() || seat.reserved)) {
            row.status = Status.ACTIVE;
            row.startedAt = now;
            startCountdown(true);
        }
    }

    /** Takes the position after some turns. The next deadline counts from now, so an outage costs one turn at most. */
    public void moveOn(Position next, int playedTurn) {
        position = next;
        row.position = recent.write(codec, next, row.position);
        row.turn = next.turn();
        row.playedTurn = playedTurn;
        for (SeatRow seat : seats) {
            seat.score = next.score(seat.number());
            seat.submission = null;
            seat.draftRevision = null;
            if (!codec.game().keepsDrafts() && !hasScript(seat)) {
                seat.draft = null;
                seat.replaceEditorState(null);
            }
        }
        startCountdown(false);
    }

    /** Erases what a seat's scripts have left in the position. */
    public void forgetScript(SeatRow seat) {
        position = codec.withoutScriptOf(seat.number(), position());
        row.position = recent.write(codec, position, row.position);
    }

    /** Every ending goes through here, and {@link GameChanges} passes it on to {@link CompetitiveEndings} before it commits. */
    public void end(Ending ending) {
        row.status = Status.FINISHED;
        row.finishedAt = now;
        row.deadline = null;
        row.endReason = ending.reason();
        row.winner = ending.winner();
        if (ending.error() != null) {
            row.recordScriptError(ending.error());
        }
    }

    /** Records a player's change. Alone it shows nothing, not even a later expiry, so a draft stays a secret. */
    public void touch() {
        row.touchedAt = now;
        row.revision++;
    }

    /** Records a change that spectators can see. */
    public void publish() {
        row.revision++;
        row.version++;
        row.expiresAt = row.status == Status.FINISHED ? null : row.touchedAt.plus(abandonAfter);
        // Waking early is harmless, and leaving the indexed column alone keeps a turn's update off the indexes.
        Instant due = due();
        if (due == null || row.wakeAt == null || due.isBefore(row.wakeAt)) {
            row.wakeAt = due;
        }
    }

    /** When the clock has work here: the deadline or the expiry, whichever is first. */
    @Nullable
    public Instant due() {
        return row.deadline != null && row.expiresAt != null && row.deadline.isBefore(row.expiresAt)
                ? row.deadline
                : row.expiresAt;
    }

    public boolean hasPassed(@Nullable Instant time) {
        return time != null && !time.isAfter(now);
    }

    public boolean isAbandoned() {
        return hasPassed(row.expiresAt) && hasPassed(row.touchedAt.plus(abandonAfter));
    }

    public GameState state() {
        List<Seat> shown = seats.stream()
                .map(seat -> Seat.of(
                        seat.number(),
                        players.get(seat.playerId),
                        seat.reserved,
                        seat.bot,
                        seat.score,
                        seat.submission != null || (seat.autoplay && row.status == Status.ACTIVE)))
                .toList();
        Ending ending = row.endReason == null ? null : new Ending(row.endReason, row.winner, null);
        GameSummary summary = new GameSummary(
                row.publicId,
                row.type,
                row.status,
                row.visibility,
                row.custom,
                row.competition,
                row.version,
                row.turn,
                shown,
                row.createdAt,
                row.startedAt,
                row.deadline,
                ending,
                row.hostId,
                row.metadata);
        return new GameState(
                module, summary, new Seed(row.seed), position(), row.playedTurn, row.scriptError(), row.expiresAt, now);
    }

    /** Records a player's change that spectators can see, and returns the game as it leaves it. */
    public GameState publishChange() {
        touch();
        publish();
        return state();
    }

    private void startCountdown(boolean firstTurn) {
        // The clock plays straight through if nobody is awaited. But a host advances their own game of house bots.
        boolean awaitsNobody = seats.stream().allMatch(SeatRow::playsByItself)
                && (row.competition != null || seats.stream().anyMatch(seat -> seat.autoplay));
        Duration codingTime = awaitsNobody ? Duration.ZERO : position().rules().codingTime(firstTurn);
        row.deadline = codingTime == null ? null : now.plus(codingTime);
    }
}
