package dev.botyard.service.contests;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

@Singleton
public class FormerEntrantRepository implements PanacheRepositoryBase<FormerEntrantRow, Long>, SqlRepository {
    private static final String REMOVED = "contestId = ?1 and reason = ?2";

    /** An instance of release 1.1.0 may have let the account join again, and left its earlier row. */
    public void add(FormerEntrantRow former) {
        delete("contestId = ?1 and playerId = ?2", former.contestId, former.playerId);
        persist(former);
    }

    public Optional<Contest.Exclusion> exclusionOf(ContestRow contest, Player player) {
        return find("contestId = ?1 and playerId = ?2", contest.id, player.rowId())
                .singleResultOptional()
                .map(row -> row.reason);
    }

    /** In the order of their removal. */
    public List<FormerEntrantRow> removed(ContestRow contest, long afterId, int most) {
        return find(REMOVED + " and id > ?3 order by id", contest.id, Contest.Exclusion.REMOVED, afterId)
                .range(0, most - 1)
                .list();
    }

    public Optional<FormerEntrantRow> removed(ContestRow contest, UUID entrantId) {
        return find(REMOVED + " and publicId = ?3", contest.id, Contest.Exclusion.REMOVED, entrantId)
                .singleResultOptional();
    }

    public Player accountOf(FormerEntrantRow former) {
        return row(Player.class, "select id, public_id, name from player where id = ?1", former.playerId);
    }

    public void forget(Player player) {
        delete("playerId", player.rowId());
    }
}
