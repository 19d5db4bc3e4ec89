package dev.botyard.service.evaluations;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

@Singleton
class EvaluationRepository implements PanacheRepositoryBase<EvaluationRow, Long>, SqlRepository {
    Optional<EvaluationRow> lock(long id) {
        return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE);
    }

    Optional<EvaluationRow> owned(Player owner, UUID id, LockModeType lock) {
        return find("publicId = ?1 and playerId = ?2", id, owner.rowId())
                .withLock(lock)
                .singleResultOptional();
    }

    List<EvaluationRow> newest(Player owner, long beforeId, int most) {
        return find("playerId = ?1 and id < ?2 order by id desc", owner.rowId(), beforeId)
                .range(0, most - 1)
                .list();
    }

    List<EvaluationRow> lockUnfinished(Player owner) {
        return find("playerId = ?1 and finishedAt is null order by id", owner.rowId())
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
    }

    long countUnfinished(Player owner) {
        return count("playerId = ?1 and finishedAt is null", owner.rowId());
    }

    void markRunning(long id) {
        update("status = ?1 where id = ?2 and status = ?3", Evaluation.Status.RUNNING, id, Evaluation.Status.QUEUED);
    }

    void deleteAllOf(Player owner) {
        delete("playerId", owner.rowId());
    }
}
