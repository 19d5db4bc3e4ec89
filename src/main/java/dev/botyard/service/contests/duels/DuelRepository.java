package dev.botyard.service.contests.duels;

import static java.util.Objects.requireNonNull;

import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.play.GameSummary;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Singleton
class DuelRepository implements PanacheRepositoryBase<DuelRow, Long> {
    private static final String UNDER_WAY = "contestId = ?1 and round = ?2 and secondId is not null and reason is null";

    List<DuelRow> all(ContestRow contest) {
        return list("contestId = ?1 order by id", contest.id);
    }

    List<DuelRow> underWay(ContestRow contest) {
        return list(UNDER_WAY, contest.id, contest.round);
    }

    Optional<DuelRow> underWay(ContestRow contest, EntrantRow entrant) {
        return find(UNDER_WAY + " and ?3 in (firstId, secondId)", contest.id, contest.round, entrant.id)
                .singleResultOptional();
    }

    Optional<DuelRow> ofGame(UUID game) {
        return find("game", game).singleResultOptional();
    }

    /** A statement, since a change to the entity would fail, and undo the game's ending, if the contest has just gone. */
    void recordEnding(GameSummary game, @Nullable Integer winner) {
        update(
                "reason = ?1, winner = ?2, firstOre = ?3, secondOre = ?4 where game = ?5",
                requireNonNull(game.ending()).reason(),
                winner,
                game.seats().get(0).score(),
                game.seats().get(1).score(),
                game.id());
    }
}
