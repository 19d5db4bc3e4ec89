package dev.botyard.service.leaderboards;

import dev.botyard.engine.Program;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The leaderboards of scripts: one script per player, measured on the same secret seeds as everyone else's. */
@Singleton
public class LeaderboardEntries {
    /** A player's room on one leaderboard. It has no time while it is empty. */
    public record Slot(
            String leaderboard,
            @Nullable Instant enteredAt,
            @Nullable Integer entriesLeftToday) {}

    private final ScriptBoards boards;
    private final Players players;
    private final Transactions transactions;
    private final Waiting waiting;
    private final LimitSettings limits;
    private final int entriesPerDay;

    LeaderboardEntries(
            ScriptBoards boards,
            Players players,
            Transactions transactions,
            Waiting waiting,
            LimitSettings limits,
            LeaderboardSettings settings) {
        this.boards = boards;
        this.players = players;
        this.transactions = transactions;
        this.waiting = waiting;
        this.limits = limits;
        this.entriesPerDay = settings.entriesPerDay();
    }

    public static Leaderboard<Score> leaderboard(LeaderboardGame game) {
        return new ScoreRepository(game.type()).leaderboard();
    }

    static Topic topicOf(long playerRowId) {
        return Topic.of("entry", playerRowId);
    }

    static Refusal noEntry() {
        return Refusal.notFound("entry_not_found", "You have not entered a script. PUT one here.");
    }

    /** The script has been reviewed. The same one again changes nothing, unless the server failed to score it. */
    public <T> LeaderboardEntry<T> enter(
            ScriptBoard<T> board, Player player, Program script, Precondition precondition) {
        EntryRepository entries = new EntryRepository(board);
        String source = board.game().sourceOf(script);
        return transactions.call(() -> {
            List<ScriptBoard.Draw> draws = entries.holdDraws();
            players.lockForQuota(player);
            Optional<EntryRepository.Entry> before = entries.entryOf(player);
            precondition.require(before.isPresent());
            boolean same = before.filter(entry -> script.equals(board.game().fromScript(entry.source())))
                    .isPresent();
            if (!same) {
                before.ifPresent(this::requireRoomToday);
                entries.save(
                        player,
                        source,
                        before.map(EntryRepository.Entry::enteredToday).orElse(0) + 1);
            }
            if (!same || board.outcomeOf(player).status() == LeaderboardEntry.Status.FAILED) {
                ScriptBoard.Script entered = new ScriptBoard.Script(player.rowId(), source);
                draws.forEach(draw -> board.start(draw, entered, player.rowId()));
            }
            return show(board, player);
        });
    }

    public <T> LeaderboardEntry<T> read(ScriptBoard<T> board, Player player) {
        return transactions.call(() -> show(board, player));
    }

    public List<Slot> slotsOf(Player player) {
        return transactions.call(() -> boards.all().stream()
                .map(board -> new EntryRepository(board)
                        .entryOf(player)
                        .map(entry -> new Slot(board.name(), entry.enteredAt(), leftAfter(entry.enteredToday())))
                        .orElseGet(() -> new Slot(board.name(), null, leftAfter(0))))
                .toList());
    }

    /** Completes with the entry once it is no longer being scored, and empty when the time is up. */
    public <T> CompletableFuture<Optional<LeaderboardEntry<T>>> await(
            ScriptBoard<T> board, Player player, Duration longest) {
        return waiting.until(
                topicOf(player.rowId()),
                longest,
                () -> Optional.of(read(board, player))
                        .filter(entry -> entry.status() != LeaderboardEntry.Status.SCORING));
    }

    void cleanUp(@Observes AccountClosed closed) {
        if (closed.deleted()) {
            for (ScriptBoard<?> board : boards.all()) {
                EntryRepository entries = new EntryRepository(board);
                transactions.run(() -> {
                    entries.lockDraws();
                    board.withdraw(closed.player());
                    entries.remove(closed.player());
                });
            }
        }
    }

    private void requireRoomToday(EntryRepository.Entry before) {
        if (limits.enabled() && before.enteredToday() >= entriesPerDay) {
            Instant tomorrow = before.now().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1));
            throw Refusal.overLimit(
                    "too_many_entries",
                    "You may enter " + entriesPerDay + " scripts a day, counted from 00:00 UTC. Until then, try "
                            + "yours with POST /v1/evaluations.",
                    Duration.between(before.now(), tomorrow));
        }
    }

    private <T> LeaderboardEntry<T> show(ScriptBoard<T> board, Player player) {
        EntryRepository.Entry row = new EntryRepository(board).entryOf(player).orElseThrow(LeaderboardEntries::noEntry);
        ScriptBoard.Outcome<T> outcome = board.outcomeOf(player);
        return new LeaderboardEntry<>(
                outcome.status(), row.source(), row.enteredAt(), outcome.result(), leftAfter(row.enteredToday()));
    }

    private @Nullable Integer leftAfter(int enteredToday) {
        return limits.enabled() ? Math.max(0, entriesPerDay - enteredToday) : null;
    }
}
