package dev.botyard.service.tournaments;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.play.StoredJson;
import jakarta.inject.Singleton;
import java.util.Optional;

@Singleton
class TournamentRepository implements SqlRepository {
    private static final String SELECT =
            "select id, seed, contest_id, type, rules, games, complete from tournament where ";

    /** False if there is one on this seed already. */
    boolean add(Tournaments.Terms terms) {
        return execute(
                        """
                insert into tournament (seed, contest_id, type, rules, games) values (?1, cast(?2 as bigint), ?3, ?4, ?5)
                on conflict (seed) do nothing""",
                        terms.seed(),
                        terms.contestId(),
                        terms.game().type(),
                        StoredJson.writeRules(terms.rules()),
                        terms.games())
                == 1;
    }

    Optional<Tournament> onSeed(String seed) {
        return firstRow(Tournament.class, SELECT + "seed = ?1", seed);
    }

    Optional<Tournament> of(long contenderId) {
        return firstRow(
                Tournament.class, SELECT + "id = (select tournament_id from contender where id = ?1)", contenderId);
    }

    Optional<Tournament> lock(long id) {
        return firstRow(Tournament.class, SELECT + "id = ?1 for no key update", id);
    }

    Optional<Tournament> lockOnSeed(String seed) {
        return firstRow(Tournament.class, SELECT + "seed = ?1 for no key update", seed);
    }

    void setComplete(Tournament tournament, boolean complete) {
        execute("update tournament set complete = ?2 where id = ?1 and complete <> ?2", tournament.id(), complete);
    }

    void remove(String seed) {
        execute("delete from tournament where seed = ?1", seed);
    }
}
