package dev.botyard.platform.db;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.platform.db.DatabaseTrouble.Kind;
import java.sql.SQLException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTroubleTest {
    @ParameterizedTest
    @CsvSource({
        "08006, OUTAGE",
        "57P01, OUTAGE",
        "57014, OUTAGE",
        "55P03, OUTAGE",
        "53300, OUTAGE",
        "28P01, OUTAGE",
        "40003, OUTAGE",
        ", OUTAGE",
        "40001, CONFLICT",
        "40P01, CONFLICT",
        "53100, DISK_FULL",
        "25006, READ_ONLY"
    })
    void troubleThatPassesIsKnownByItsState(String state, Kind kind) {
        assertThat(kindOf(new IllegalStateException(new SQLException("", state))))
                .isEqualTo(kind);
    }

    @Test
    void anInterruptedConnectionIsAnOutage() {
        assertThat(kindOf(new CompletionException(new InterruptedException()))).isEqualTo(Kind.OUTAGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"23505", "22021", "42P01", "XX000", "XX001", "XX002", "58P01", "54000", "P0001", "26000"})
    void corruptionOrABadStatementIsAFault(String state) {
        assertThat(kindOf(new IllegalStateException(new SQLException("", state))))
                .isNull();
    }

    @Test
    void aBugIsAFaultEvenIfItsRollbackFailed() {
        var bug = new IllegalStateException("a bug");
        bug.addSuppressed(new SQLException("I/O error", "08006"));

        assertThat(kindOf(bug)).isNull();
    }

    private static Kind kindOf(RuntimeException failure) {
        return DatabaseTrouble.behind(failure).map(DatabaseTrouble::kind).orElse(null);
    }
}
