package dev.botyard.platform.db;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class SqlTest {
    @Inject
    Sql sql;

    /** The last is an expiry on a server whose games are never to be abandoned. */
    @ParameterizedTest
    @ValueSource(strings = {"2030-03-31T01:30:00Z", "2030-01-01T00:00:00.000001Z", "+29405-06-07T08:09:10.123456Z"})
    void aTimeComesBackAsItWent(String text) {
        Instant time = Instant.parse(text);

        Instant read = sql.query(Sql.of("select ?::timestamptz", time), rows -> {
            assertThat(rows.next()).isTrue();
            return rows.getObject(1, OffsetDateTime.class).toInstant();
        });

        assertThat(read).isEqualTo(time);
    }

    /** Outside a transaction, a local setting lasts for one round trip. The driver prepares a query at its fifth use. */
    @RepeatedTest(10)
    void aQueryByIdGoesInOneRoundTripWithTheStatementBeforeIt() {
        Sql.Pipeline both = Sql.of("select set_config('test.trip', 'same', true)")
                .then("select current_setting('test.trip') where ?::uuid is not null", UUID.randomUUID());

        String trip = sql.query(both, rows -> rows.next() ? rows.getString(1) : "no row");

        assertThat(trip).isEqualTo("same");
    }
}
