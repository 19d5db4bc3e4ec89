package dev.botyard.service.play.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.platform.db.Transactions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A column that has no field would be neither read nor written by a turn. */
@QuarkusTest
class GameColumnsTest implements SqlRepository {
    @Inject
    Transactions transactions;

    @Test
    void everyColumnOfAGameHasAField() {
        assertThat(GameRow.MAPPING.columns()).containsExactlyInAnyOrderElementsOf(columnsOf("game", "id"));
    }

    @Test
    void everyColumnOfASeatHasAFieldExceptThoseThatNoTurnReads() {
        assertThat(SeatRow.MAPPING.columns())
                .containsExactlyInAnyOrderElementsOf(columnsOf("seat", "game_id", "seat", "in_play", "editor_state"));
    }

    private List<String> columnsOf(String table, String... except) {
        return transactions.call(() -> rows(String.class, """
                select cast(column_name as text) from information_schema.columns
                where table_schema = current_schema() and table_name = ?1 and column_name <> all(?2)""", table, except));
    }
}
