package dev.botyard.platform.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.UnknownHostException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    @Test
    void theOutermostKnownCauseIsAllThatIsSaid() {
        var failure = new RuntimeException("wrapper", new StartupFailure("It is wrong.", "Put it right."));

        assertThat(Diagnosis.of(failure).lines()).containsExactly("It is wrong.", "Put it right.");
    }

    @Test
    void anUnknownHostPointsAtTheSetting() {
        assertThat(Diagnosis.of(new RuntimeException(new UnknownHostException("locahost"))))
                .contains("locahost", "QUARKUS_HTTP_HOST");
    }

    @Test
    void aConnectionThatBreaksInAMigrationIsNotBlamedOnTheLogin() {
        assertThat(Diagnosis.of(new RuntimeException(new SQLException("An I/O error occurred", "08006"))))
                .contains("connection to the database broke")
                .doesNotContain("QUARKUS_DATASOURCE_USERNAME");
    }

    @ParameterizedTest
    @CsvSource({"42501, a database of its own", "25006, writable", "53100, Free some space", "57014, Remove that cause"
    })
    void aRefusalGetsTheAdviceThatFitsIt(String state, String advice) {
        assertThat(Diagnosis.of(new RuntimeException(new SQLException("the server's words", state))))
                .contains("the server's words", advice);
    }

    @Test
    void anUnforeseenFailureKeepsItsStackTrace() {
        assertThat(Diagnosis.of(new IllegalStateException("a bug")))
                .contains("a bug", "\tat " + getClass().getName());
    }
}
