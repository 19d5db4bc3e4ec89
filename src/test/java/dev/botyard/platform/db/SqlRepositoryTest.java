package dev.botyard.platform.db;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
class SqlRepositoryTest {
    private static final int REPEATS = 200;

    record Pair(long number, String word) {}

    private final SqlRepository repository = new SqlRepository() {};

    @Inject
    Transactions transactions;

    @Inject
    SessionFactory sessions;

    static Stream<Arguments> rows() {
        return Stream.of(
                Arguments.of("select 7::bigint", 7L),
                Arguments.of("select true", true),
                Arguments.of("select 'seven'", "seven"),
                Arguments.of("select '00000000-0000-0000-0000-000000000007'::uuid", new UUID(0, 7)),
                Arguments.of("select 7::bigint as number, 'seven' as word", new Pair(7, "seven")));
    }

    /** The service's own loops may add a few plans meanwhile. */
    @ParameterizedTest
    @MethodSource("rows")
    void aRepeatedQueryReusesItsPlan(String sql, Object row) {
        var plans = sessions.unwrap(SessionFactoryImplementor.class)
                .getQueryEngine()
                .getInterpretationCache();
        plans.close(); // Empties it: a full cache would hide its growth.

        transactions.run(() -> {
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                assertThat(repository.row(row.getClass(), sql)).isEqualTo(row);
            }
        });

        assertThat(plans.getNumberOfCachedQueryPlans()).isBetween(1, REPEATS / 2);
    }
}
