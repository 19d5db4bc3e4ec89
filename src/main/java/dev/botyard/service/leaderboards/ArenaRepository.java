package dev.botyard.service.leaderboards;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.List;

@Singleton
class ArenaRepository implements SqlRepository {
    private static final String ON_SEED = "tournament_id = (select id from tournament where seed = ?1)";

    String listedSeed() {
        return row(String.class, "select seed from arena_draw where listed");
    }

    boolean isOpen() {
        return row(Boolean.class, "select exists (select from arena_standing)");
    }

    boolean hasRatings() {
        return row(Boolean.class, "select exists (select from arena_standing where rated)");
    }

    /** Entries that do not take part on this draw yet. */
    List<ScriptBoard.Script> missingFrom(ScriptBoard.Draw draw) {
        return rows(ScriptBoard.Script.class, """
                select player_id, source from arena_entry e
                where not exists (select from contender where %s and player_id = e.player_id) limit ?2""".formatted(ON_SEED), draw.seed(), ScriptBoard.AT_ONCE);
    }

    /**
     * Whether listing this draw would drop anyone off the board, or back to a script that they have replaced. Newcomers
     * are not waited for, or a stream of them could hold it for ever.
     */
    boolean awaitsListedEntries(ScriptBoard.Draw draw) {
        return row(Boolean.class, """
                select exists (
                    select from contender c left join arena_standing listed using (player_id)
                    where %s and not c.rated
                        and (c.bot is not null or (listed.strength is not null and (c.strength is null or listed.rated))))""".formatted(ON_SEED), draw.seed());
    }
}
