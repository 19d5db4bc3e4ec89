package dev.botyard.service.play.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.platform.db.Sql;
import dev.botyard.platform.db.Transactions;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The transaction manager is told to roll back, so whatever is stored was committed by the last writes themselves. */
@QuarkusTest
class LastWritesTest extends ApiTest {
    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    GameRepository games;

    @Inject
    MoveRepository moves;

    @Test
    void theyTakeTheCommitAlong() {
        assertThat(areCommittedAfter(game -> {})).isTrue();
    }

    @Test
    void notWhileHibernateHasARowToInsert() {
        assertThat(areCommittedAfter(game -> moves.addCheckpoint(game, 101, "{}")))
                .isFalse();
    }

    @Test
    void notWhileHibernateHasARowToUpdate() {
        assertThat(areCommittedAfter(game -> games.findById(game.row.id).wakeFailures++))
                .isFalse();
    }

    private boolean areCommittedAfter(Consumer<StoredGame> work) {
        TestGame game = escape();
        UUID id = UUID.fromString(game.id());
        transactions.call(
                () -> {
                    work.accept(games.lock(id));
                    sql.finishWith(Sql.of("update game set seed = 'changed' where public_id = ?", id));
                    return false;
                },
                commits -> commits);
        return database.value("select seed from game where public_id = ?::uuid", game.id())
                .equals("changed");
    }
}
