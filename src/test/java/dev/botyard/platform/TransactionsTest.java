package dev.botyard.platform;

import static dev.botyard.platform.Transactions.outageBehind;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class TransactionsTest {
    @Test
    void aBrokenOrInterruptedConnectionIsWorthARetry() {
        assertThat(outageBehind(new IllegalStateException(new SQLException("I/O error", "08006"))))
                .isNotNull();
        assertThat(outageBehind(new CompletionException(new InterruptedException())))
                .isNotNull();
    }

    @Test
    void aBrokenConstraintOrABugIsNot() {
        assertThat(outageBehind(new IllegalStateException(new SQLException("duplicate key", "23505"))))
                .isNull();
        assertThat(outageBehind(new IllegalStateException("a bug"))).isNull();
    }
}
