package dev.botyard.http.problems;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jboss.logging.MDC;

/** Gives each request a name that its answer, its problem document and its log lines share. */
@Singleton
class RequestId {
    static final String HEADER = "X-Request-Id";

    /** Nothing that could forge a log line, and too short to be an API key that a client put there by mistake. */
    private static final Pattern HARMLESS = Pattern.compile("[\\w.:-]{1,64}");

    /** Above Quarkus's CORS filter, which answers preflights itself. */
    private static final int PRIORITY = 1000;

    void install(@Observes Filters filters) {
        filters.register(
                context -> {
                    assign(context);
                    context.next();
                },
                PRIORITY);
    }

    static void assign(RoutingContext context) {
        String offered = context.request().getHeader(HEADER);
        String id = offered != null && HARMLESS.matcher(offered).matches()
                ? offered
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        context.response().putHeader(HEADER, id);
        // Quarkus keeps the MDC in the request's Vert.x context, which follows it to a worker thread.
        MDC.put("requestId", id);
    }

    static String of(HttpServerResponse response) {
        return response.headers().get(HEADER);
    }
}
