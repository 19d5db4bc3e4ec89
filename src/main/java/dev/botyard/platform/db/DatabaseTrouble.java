package dev.botyard.platform.db;

import io.quarkus.narayana.jta.QuarkusTransactionException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A failure that is not the work's fault and that passes. Any other, corruption included, is a fault. */
record DatabaseTrouble(Kind kind, Throwable cause) {
    /** Each with its SQLSTATEs. The first that matches holds. */
    enum Kind {
        /** Rolled back in favour of another transaction. After 40003 it is not known whether it was. */
        CONFLICT("40(?!003).*"),
        DISK_FULL("53100"),
        READ_ONLY("25006"),
        /**
         * A broken connection, a server that is short of something or stopping, a refused login, or a timeout. The
         * pool's own errors have no state, and the driver gives 99999 to a login that broke off oddly.
         */
        OUTAGE("(08|53|57|28).*|3D000|55000|55P03|25P0[34]|40003|99999|");

        private final Pattern states;

        Kind(String states) {
            this.states = Pattern.compile(states);
        }
    }

    static Optional<DatabaseTrouble> behind(RuntimeException failure) {
        boolean atCommit = failure instanceof QuarkusTransactionException;
        // The transaction manager reports the error of a COMMIT as suppressed, not as a cause.
        Stream<Throwable> suppressed = atCommit
                ? causes(failure)
                        .flatMap(cause -> Arrays.stream(cause.getSuppressed()))
                        .flatMap(DatabaseTrouble::causes)
                : Stream.empty();
        // A caller who gives up on a connection interrupts the pool's thread, which may be opening another's.
        Throwable cause = Stream.concat(causes(failure), suppressed)
                .filter(each -> each instanceof SQLException || each instanceof InterruptedException)
                .findFirst()
                .orElse(null);
        if (cause instanceof SQLException sql) {
            String state = Objects.requireNonNullElse(sql.getSQLState(), "");
            return Arrays.stream(Kind.values())
                    .filter(kind -> kind.states.matcher(state).matches())
                    .findFirst()
                    .map(kind -> new DatabaseTrouble(kind, sql));
        }
        return cause != null || atCommit ? Optional.of(new DatabaseTrouble(Kind.OUTAGE, failure)) : Optional.empty();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }
}
