package dev.botyard.service.leaderboards;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Program;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.evaluations.ScriptScoring;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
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

/** The leaderboards of scripts: one script per player, scored on the same secret seeds as everyone else's. */
@Singleton
public class LeaderboardEntries {
    private final GameModules modules;
    private final LeaderboardScores scores;
    private final ScriptScoring scoring;
    private final Players players;
    private final Transactions transactions;
    private final Waiting waiting;
    private final LimitSettings limits;
    private final int entriesPerDay;

    LeaderboardEntries(
            GameModules modules,
            LeaderboardScores scores,
            ScriptScoring scoring,
            Players players,
            Transactions transactions,
            Waiting waiting,
            LimitSettings limits,
            LeaderboardSettings settings) {
        this.modules = modules;
        this.scores = scores;
        this.scoring = scoring;
        this.players = players;
        this.transactions = transactions;
        this.waiting = waiting;
        this.limits = limits;
        this.entriesPerDay = settings.entriesPerDay();
    }

    public static Leaderboard<Score> leaderboard(LeaderboardGame game) {
        return new ScriptBoardRepository(game.type()).leaderboard();
    }

    /** The script has been reviewed. The same one again changes nothing, unless the server failed to score it. */
    public LeaderboardEntry enter(LeaderboardGame game, Player player, Program script, Precondition precondition) {
        ScriptBoardRepository board = new ScriptBoardRepository(game.type());
        String source = game.sourceOf(script);
        return transactions.call(() -> {
            List<ScriptBoardRepository.Draw> draws = board.holdDraws();
            players.lockForQuota(player);
            Optional<ScriptBoardRepository.Entry> before = board.entryOf(player);
            precondition.require(before.isPresent());
            Optional<LeaderboardEntry> same =
                    before.map(this::show).filter(entry -> script.equals(game.fromSource(entry.source())));
            if (same.isEmpty()) {
                before.ifPresent(this::requireRoomToday);
                board.saveEntry(
                        player,
                        source,
                        before.map(ScriptBoardRepository.Entry::enteredToday).orElse(0) + 1);
            }
            if (same.isEmpty() || same.get().status() == LeaderboardEntry.Status.FAILED) {
                ScriptBoardRepository.Script entered = new ScriptBoardRepository.Script(player.rowId(), source);
                draws.forEach(draw -> scores.start(game, draw, entered, player.rowId()));
            }
            return show(board.entryOf(player).orElseThrow());
        });
    }

    public LeaderboardEntry read(LeaderboardGame game, Player player) {
        return transactions
                .call(() -> new ScriptBoardRepository(game.type()).entryOf(player))
                .map(this::show)
                .orElseThrow(() -> Refusal.notFound("entry_not_found", "You have not entered a script. PUT one here."));
    }

    /** Completes with the entry once it is no longer being scored, and empty when the time is up. */
    public CompletableFuture<Optional<LeaderboardEntry>> await(LeaderboardGame game, Player player, Duration longest) {
        return waiting.until(
                LeaderboardScores.topicOf(player.rowId()),
                longest,
                () -> Optional.of(read(game, player))
                        .filter(entry -> entry.status() != LeaderboardEntry.Status.SCORING));
    }

    void cleanUp(@Observes AccountClosed closed) {
        if (closed.deleted()) {
            for (String type : modules.typesWith(LeaderboardGame.class)) {
                ScriptBoardRepository board = new ScriptBoardRepository(type);
                transactions.run(() -> {
                    board.lockDraws();
                    board.removeEntry(closed.player()).forEach(scoring::discard);
                });
            }
        }
    }

    private void requireRoomToday(ScriptBoardRepository.Entry before) {
        if (limits.enabled() && before.enteredToday() >= entriesPerDay) {
            Instant tomorrow = before.now().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1));
            throw Refusal.overLimit(
                    "too_many_entries",
                    "You may enter " + entriesPerDay + " scripts a day, counted from 00:00 UTC. Until then, try "
                            + "yours with POST /v1/evaluations.",
                    Duration.between(before.now(), tomorrow));
        }
    }

    private LeaderboardEntry show(ScriptBoardRepository.Entry row) {
        LeaderboardEntry.Status settled =
                row.failed() ? LeaderboardEntry.Status.FAILED : LeaderboardEntry.Status.SCORED;
        LeaderboardEntry.Status status = row.scoring() ? LeaderboardEntry.Status.SCORING : settled;
        return new LeaderboardEntry(
                status,
                row.source(),
                row.enteredAt(),
                status == LeaderboardEntry.Status.SCORED
                        ? StoredJson.read(requireNonNull(row.score()), Score.class)
                        : null,
                limits.enabled() ? Math.max(0, entriesPerDay - row.enteredToday()) : null);
    }
}
