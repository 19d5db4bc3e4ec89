package dev.botyard.service.leaderboards;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The draws of seeds and the entries of one {@link ScriptBoard}. */
final class EntryRepository implements SqlRepository {
    record Entry(String source, Instant enteredAt, Instant now, int enteredToday) {}

    private final String board;

    EntryRepository(ScriptBoard<?> board) {
        this.board = board.name();
    }

    /** The draws as they are now. The listed one is last. */
    List<ScriptBoard.Draw> draws() {
        return rows(ScriptBoard.Draw.class, own("select id, seed from $_draw order by listed"));
    }

    /** As {@link #draws}, which then stay as they are until the commit. */
    List<ScriptBoard.Draw> holdDraws() {
        return drawsUnder("row share");
    }

    /** As {@link #holdDraws}, for whoever changes them: no script is entered meanwhile. Readers are not held up. */
    List<ScriptBoard.Draw> lockDraws() {
        return drawsUnder("exclusive");
    }

    void addDraw(String seed) {
        execute(own("insert into $_draw (seed, listed) values (?1, false)"), seed);
    }

    /** Lists the other draw in place of this one. */
    void retire(ScriptBoard.Draw draw) {
        execute(own("delete from $_draw where id = ?1"), draw.id());
        execute(own("update $_draw set listed = true"));
    }

    Optional<Entry> entryOf(Player player) {
        return firstRow(Entry.class, own("""
                select source, entered_at, now() as now,
                    case when entered_at >= date_trunc('day', now(), 'UTC') then entries_that_day else 0 end as today
                from $_entry where player_id = ?1"""), player.rowId());
    }

    void save(Player player, String source, int enteredToday) {
        execute(own("""
                insert into $_entry (player_id, source, entered_at, entries_that_day) values (?1, ?2, now(), ?3)
                on conflict (player_id) do update
                set source = excluded.source, entered_at = now(), entries_that_day = excluded.entries_that_day"""), player.rowId(), source, enteredToday);
    }

    void remove(Player player) {
        execute(own("delete from $_entry where player_id = ?1"), player.rowId());
    }

    private List<ScriptBoard.Draw> drawsUnder(String lockMode) {
        // A lock on rows would not hold back a draw that is being added.
        execute(own("lock table $_draw in " + lockMode + " mode"));
        return draws();
    }

    /** A {@code $} stands for the board's name. */
    private String own(String sql) {
        return sql.replace("$", board);
    }
}
