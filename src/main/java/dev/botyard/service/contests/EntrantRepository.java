package dev.botyard.service.contests;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Singleton
public class EntrantRepository implements PanacheRepositoryBase<EntrantRow, Long>, SqlRepository {
    private final FormerEntrantRepository formerEntrants;

    EntrantRepository(FormerEntrantRepository formerEntrants) {
        this.formerEntrants = formerEntrants;
    }

    record Account(
            long entrantId, long rowId, UUID id, @Nullable String name) {}

    /** In the order that they joined, with those who were removed after the start. */
    public List<EntrantRow> all(ContestRow contest) {
        return list("contestId = ?1 order by id", contest.id);
    }

    public List<EntrantRow> remaining(ContestRow contest) {
        return list("contestId = ?1 and name is not null order by id", contest.id);
    }

    int countRemaining(ContestRow contest) {
        return (int) count("contestId = ?1 and name is not null", contest.id);
    }

    /** Those who are ranked and paired: the remaining ones whose account is neither blocked nor deleted. */
    public List<EntrantRow> takingPart(ContestRow contest) {
        Map<Long, Player> open = players(contest, "blocked_at is null and deleted_at is null");
        return remaining(contest).stream()
                .filter(row -> row.bot != null || open.containsKey(row.id))
                .toList();
    }

    /** The accounts by entrant. */
    public Map<Long, Player> players(ContestRow contest) {
        return players(contest, "true");
    }

    /** The accounts whose key is the last that this contest made, by entrant. */
    public Map<Long, Player> playersWithItsKeys(ContestRow contest) {
        return players(contest, "p.key_hash = e.key_hash");
    }

    public Optional<EntrantRow> heldBy(ContestRow contest, Player player) {
        return find("contestId = ?1 and playerId = ?2", contest.id, player.rowId())
                .singleResultOptional();
    }

    public EntrantRow own(ContestRow contest, Player player) {
        return heldBy(contest, player)
                .orElseThrow(
                        () -> Refusal.forbidden(
                                "not_an_entrant",
                                formerEntrants
                                        .exclusionOf(contest, player)
                                        .map(Contest.Exclusion::detail)
                                        .orElse(
                                                "You are not in this contest. Join by its code, or use the key from its roster.")));
    }

    public EntrantRow named(ContestRow contest, UUID id) {
        return find("contestId = ?1 and publicId = ?2 and name is not null", contest.id, id)
                .singleResultOptional()
                .orElseThrow(Contests::noSuchEntrant);
    }

    /** Also one who was removed after the start. */
    Optional<EntrantRow> withId(UUID id) {
        return find("publicId", id).singleResultOptional();
    }

    /** The id of the player who is this entrant. */
    public Optional<UUID> accountOf(ContestRow contest, UUID entrantId) {
        return firstRow(UUID.class, """
                select p.public_id from entrant e join player p on p.id = player_id
                where contest_id = ?1 and e.public_id = ?2""", contest.id, entrantId);
    }

    /** It loads no entrant, so that the caller can take the contest's lock before reading one. */
    public Optional<Long> contestAwaiting(long evaluationId) {
        return firstRow(Long.class, "select contest_id from entrant where evaluation_id = ?1", evaluationId);
    }

    public Optional<EntrantRow> awaiting(long evaluationId) {
        return find("evaluationId", evaluationId).singleResultOptional();
    }

    /** The ids of those under way. */
    public List<Long> evaluations(ContestRow contest) {
        return getSession()
                .createSelectionQuery(
                        "select evaluationId from EntrantRow where contestId = ?1 and evaluationId is not null",
                        Long.class)
                .setParameter(1, contest.id)
                .getResultList();
    }

    public List<EntrantRow> finalsToBegin(ContestRow contest, int most) {
        return find("contestId = ?1 and finalDue and evaluationId is null order by id", contest.id)
                .range(0, most - 1)
                .list();
    }

    public int countFinalsDue(ContestRow contest) {
        return (int) count("contestId = ?1 and finalDue", contest.id);
    }

    public int countWithScripts(ContestRow contest) {
        return (int) count("contestId = ?1 and entries > 0", contest.id);
    }

    private Map<Long, Player> players(ContestRow contest, String condition) {
        return rows(Account.class, """
                select e.id, player_id, p.public_id, p.name from entrant e join player p on p.id = player_id
                where contest_id = ?1 and\s""" + condition, contest.id).stream()
                .collect(Collectors.toMap(Account::entrantId, row -> new Player(row.rowId(), row.id(), row.name())));
    }
}
