package dev.botyard.platform.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.UnknownHostException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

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

    @Test
    void anUnforeseenFailureKeepsItsStackTrace() {
        assertThat(Diagnosis.of(new IllegalStateException("a bug")))
                .contains("a bug", "\tat " + getClass().getName());
    }
}
