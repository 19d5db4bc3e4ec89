package dev.botyard.service.competition;

import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.SessionSql;
import dev.botyard.platform.Transactions;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.analysis.Score;
import dev.botyard.service.games.StoredJson;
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

/** The escape leaderboard: one script per player, scored on the same secret seeds as everyone else's. */
@Singleton
public class EscapeEntries {
    private record Stored(EscapeEntry entry, int enteredToday, Instant now) {}

    private final SessionSql database;
    private final EscapeScoring scoring;
    private final Players players;
    private final Transactions transactions;
    private final Waiting waiting;
    private final LimitSettings limits;
    private final int entriesPerDay;
    private final Leaderboard<Score> leaderboard;

    EscapeEntries(
            SessionSql database,
            EscapeScoring scoring,
            Players players,
            Transactions transactions,
            Waiting waiting,
            LimitSettings limits,
            EscapeLeaderboardSettings settings) {
        this.database = database;
        this.scoring = scoring;
        this.players = players;
        this.transactions = transactions;
        this.waiting = waiting;
        this.limits = limits;
        this.entriesPerDay = settings.entriesPerDay();
        this.leaderboard =
                new Leaderboard<>(database, transactions, "escape_standing", "b.score", row -> score(row[0]));
    }

    public Leaderboard<Score> leaderboard() {
        return leaderboard;
    }

    /** The script has been reviewed. The same one again changes nothing, unless the server failed to score it. */
    public EscapeEntry enter(Player player, ScriptProgram script, Precondition precondition) {
        return transactions.call(() -> {
            List<EscapeScoring.Draw> draws = scoring.holdDraws();
            players.lockForQuota(player);
            Optional<Stored> before = find(player);
            precondition.require(before.isPresent());
            Optional<EscapeEntry> same =
                    before.map(Stored::entry).filter(entry -> script.equals(new ScriptProgram(entry.source())));
            if (same.isEmpty()) {
                before.ifPresent(this::requireRoomToday);
                save(player, script, before.map(Stored::enteredToday).orElse(0) + 1);
            }
            if (same.isEmpty() || same.get().status() == EscapeEntry.Status.FAILED) {
                draws.forEach(draw -> scoring.start(draw, player.rowId(), script.source(), player.rowId()));
            }
            return find(player).orElseThrow().entry();
        });
    }

    public EscapeEntry read(Player player) {
        return transactions
                .call(() -> find(player))
                .orElseThrow(() -> Refusal.notFound("entry_not_found", "You have not entered a script. PUT one here."))
                .entry();
    }

    /** Completes with the entry once it is no longer being scored, and empty when the time is up. */
    public CompletableFuture<Optional<EscapeEntry>> await(Player player, Duration longest) {
        return waiting.until(
                EscapeScoring.topicOf(player.rowId()),
                longest,
                () -> Optional.of(read(player)).filter(entry -> entry.status() != EscapeEntry.Status.SCORING));
    }

    void cleanUp(@Observes AccountClosed closed) {
        if (closed.deleted()) {
            transactions.run(() -> {
                scoring.lockDraws();
                scoring.removeEntry(closed.player().rowId());
            });
        }
    }

    private void requireRoomToday(Stored before) {
        if (limits.enabled() && before.enteredToday() >= entriesPerDay) {
            Instant tomorrow = before.now().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1));
            throw Refusal.overLimit(
                    "too_many_entries",
                    "You may enter " + entriesPerDay + " scripts a day, counted from 00:00 UTC. Until then, try "
                            + "yours with POST /v1/evaluations.",
                    Duration.between(before.now(), tomorrow));
        }
    }

    private void save(Player player, ScriptProgram script, int enteredToday) {
        database.update("""
                insert into escape_entry (player_id, source, entered_at, entries_that_day) values (?1, ?2, now(), ?3)
                on conflict (player_id) do update
                set source = excluded.source, entered_at = now(), entries_that_day = excluded.entries_that_day""", player.rowId(), script.source(), enteredToday);
    }

    private Optional<Stored> find(Player player) {
        return database.rows("""
                select source, entered_at, score, failed, evaluation_id is not null as scoring, now() as now,
                    case when entered_at >= date_trunc('day', now(), 'UTC') then entries_that_day else 0 end as today
                from escape_entry join escape_standing using (player_id) where player_id = ?1""", player.rowId()).stream().findFirst().map(this::stored);
    }

    private Stored stored(Object[] row) {
        EscapeEntry.Status settled = (Boolean) row[3] ? EscapeEntry.Status.FAILED : EscapeEntry.Status.SCORED;
        EscapeEntry.Status status = (Boolean) row[4] ? EscapeEntry.Status.SCORING : settled;
        int today = (Integer) row[6];
        EscapeEntry entry = new EscapeEntry(
                status,
                (String) row[0],
                (Instant) row[1],
                status == EscapeEntry.Status.SCORED ? score(row[2]) : null,
                limits.enabled() ? Math.max(0, entriesPerDay - today) : null);
        return new Stored(entry, today, (Instant) row[5]);
    }

    private static Score score(Object json) {
        return StoredJson.read((String) json, Score.class);
    }
}
