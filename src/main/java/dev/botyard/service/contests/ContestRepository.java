package dev.botyard.service.contests;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

@Singleton
public class ContestRepository implements PanacheRepositoryBase<ContestRow, Long>, SqlRepository {
    private static final String OF_CLASS =
            "select id from contest where organiser_id = ?1 and class_id = ?2 order by id";

    public ContestRow read(UUID id) {
        return find("publicId", id).singleResultOptional().orElseThrow(Contests::noSuchContest);
    }

    public ContestRow lock(UUID id) {
        return lockWhere("publicId", id).orElseThrow(Contests::noSuchContest);
    }

    public Optional<ContestRow> lockWithCode(String code) {
        return lockWhere("code", code);
    }

    public Optional<ContestRow> lockRow(long id) {
        return lockWhere("id", id);
    }

    /** One that finished longer ago than this, and that nobody is changing. */
    Optional<ContestRow> lockExpired(Duration age) {
        return firstRow(ContestRow.class, """
                        select * from contest where finished_at < now() - ?1 * interval '1 second'
                        order by id limit 1 for update skip locked""", age.toSeconds());
    }

    /** Of those that the player organises or is in. */
    public List<ContestRow> newest(Player player, long beforeId, int most) {
        return find("""
                id in (select id from ContestRow where organiserId = ?1
                       union select contestId from EntrantRow where playerId = ?1)
                and id < ?2 order by id desc""", player.rowId(), beforeId).range(0, most - 1).list();
    }

    /** The row ids of a class's contests, oldest first. */
    public List<Long> ofClass(long teacherId, UUID classId) {
        return rows(Long.class, OF_CLASS, teacherId, classId);
    }

    public List<Long> lockOfClass(long teacherId, UUID classId) {
        return rows(Long.class, OF_CLASS + " for no key update", teacherId, classId);
    }

    /** Writes the pending changes to all rows that are loaded, which must not be used afterwards. */
    public void writeAndForget() {
        flush();
        getSession().clear();
    }

    /** Pending changes to its entrants go first, since the database deletes those rows with it. */
    void remove(ContestRow contest) {
        flush();
        delete("id", contest.id);
    }

    long countUnfinished(Player organiser) {
        return count("organiserId = ?1 and finishedAt is null", organiser.rowId());
    }

    private Optional<ContestRow> lockWhere(String field, Object value) {
        return find(field, value).withLock(LockModeType.PESSIMISTIC_WRITE).singleResultOptional();
    }

    public Player organiser(ContestRow contest) {
        return row(Player.class, "select id, public_id, name from player where id = ?1", contest.organiserId);
    }
}
