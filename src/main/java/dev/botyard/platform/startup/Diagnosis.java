package dev.botyard.platform.startup;

import io.quarkus.runtime.QuarkusBindException;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigValidationException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.flywaydb.core.internal.exception.FlywayMigrateException;
import org.jspecify.annotations.Nullable;

/** Words a failed start. Only a failure that nobody foresaw keeps its stack trace. */
final class Diagnosis {
    private static final String OWN_DATABASE =
            "Give Botyard a database of its own, owned by the user in QUARKUS_DATASOURCE_USERNAME.";

    private Diagnosis() {}

    static String of(Throwable failure) {
        return causes(failure)
                .map(Diagnosis::explain)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Throwable::getMessage)
                .orElseGet(() -> stackTrace(failure));
    }

    private static @Nullable StartupFailure explain(Throwable cause) {
        if (cause instanceof StartupFailure explained) {
            return explained;
        }
        if (cause instanceof QuarkusBindException bind) {
            return new StartupFailure(
                    "Port " + bind.getPort() + " on " + bind.getHost() + " is taken, or cannot be opened here.",
                    "Stop the program that uses it, set QUARKUS_HTTP_PORT to another port, or check QUARKUS_HTTP_HOST.");
        }
        if (cause instanceof IllegalArgumentException
                && String.valueOf(cause.getMessage()).startsWith("port must")) {
            return new StartupFailure("There is no such port.", "Set QUARKUS_HTTP_PORT to a number up to 65535.");
        }
        if (cause instanceof FlywayMigrateException step && step.getCause() != null) {
            return refusalBehind(step, " in " + step.getMigration().getScript());
        }
        if (cause instanceof SQLException) {
            return refusalBehind(cause, "");
        }
        if (cause instanceof FlywayValidateException mismatch) {
            return new StartupFailure(
                    "The tables were made by other migrations than this build's: " + mismatch.getMessage(),
                    "Check that QUARKUS_DATASOURCE_JDBC_URL names Botyard's database, and run a released build.");
        }
        if (cause instanceof FlywayException flyway
                && flyway.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
            return new StartupFailure("The database holds tables that are not Botyard's.", OWN_DATABASE);
        }
        if (cause instanceof UnknownHostException || cause instanceof SocketException) {
            return new StartupFailure(
                    "The address to listen on cannot be used: " + cause.getMessage(),
                    "Set QUARKUS_HTTP_HOST to an address of this machine, or to 0.0.0.0 for all of them.");
        }
        if (cause instanceof ConfigurationException || cause instanceof ConfigValidationException) {
            return new StartupFailure(
                    withoutJargon(String.valueOf(cause.getMessage())), "Correct that setting, or unset it.");
        }
        return null;
    }

    private static @Nullable StartupFailure refusalBehind(Throwable failure, String where) {
        return causes(failure)
                .filter(SQLException.class::isInstance)
                .map(refusal -> explainRefusal((SQLException) refusal, where))
                .findFirst()
                .orElse(null);
    }

    private static StartupFailure explainRefusal(SQLException refusal, String where) {
        String state = String.valueOf(refusal.getSQLState());
        if (state.matches("08.*|57P.*")) {
            return new StartupFailure(
                    "The connection to the database broke" + where + ": " + refusal.getMessage(),
                    "Start Botyard again when the database is back. It carries on from there.");
        }
        return new StartupFailure(
                "The database refused to set up Botyard's tables" + where + ": " + refusal.getMessage(),
                switch (state) {
                    // No right, no schema to create in, or a table of the same name.
                    case "42501", "3F000", "42P07" -> OWN_DATABASE;
                    case "25006" -> "Make the database writable, or name the primary in QUARKUS_DATASOURCE_JDBC_URL.";
                    case "53100" -> "Free some space on the database's disk, and start again.";
                    default -> "Remove that cause, and start again. Botyard carries on from there.";
                });
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }

    private static String withoutJargon(String message) {
        return message.replaceAll("java\\.[\\w.]+: |SRCFG\\d+: ", "")
                .replace(" threw an Exception whilst being converted", " is wrong.")
                .strip();
    }

    private static String stackTrace(Throwable failure) {
        var text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
}
