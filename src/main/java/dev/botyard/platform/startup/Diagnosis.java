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
import org.jspecify.annotations.Nullable;

/** Words a failed start. Only a failure that nobody foresaw keeps its stack trace. */
final class Diagnosis {
    private Diagnosis() {}

    static String of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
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
        if (cause instanceof SQLException lost
                && String.valueOf(lost.getSQLState()).matches("08.*|57P.*")) {
            return new StartupFailure(
                    "The connection to the database broke: " + lost.getMessage(),
                    "Start Botyard again when the database is back. No table was left half changed.");
        }
        if (cause instanceof SQLException refusal) {
            return new StartupFailure(
                    "The database refused to set up Botyard's tables: " + refusal.getMessage(),
                    "Give Botyard a database of its own, owned by the user in QUARKUS_DATASOURCE_USERNAME.");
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
