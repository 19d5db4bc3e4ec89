package dev.botyard.http.problems;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Dates each answer as it leaves, which for a long poll is well after its request came. */
@Singleton
class DateHeader {
    /** The JDK's RFC 1123 format leaves out a day's leading zero, which HTTP requires. */
    private static final DateTimeFormatter HTTP_DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
            .withZone(ZoneOffset.UTC);

    /** Above Quarkus's CORS filter, which answers preflights itself. */
    private static final int PRIORITY = 1000;

    void install(@Observes Filters filters) {
        filters.register(
                context -> {
                    add(context);
                    context.next();
                },
                PRIORITY);
    }

    static void add(RoutingContext context) {
        context.addHeadersEndHandler(end -> context.response().headers().set(HttpHeaders.DATE, format(Instant.now())));
    }

    static String format(Instant time) {
        return HTTP_DATE.format(time);
    }
}
