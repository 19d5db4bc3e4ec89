package dev.botyard.http.admission;

import dev.botyard.http.problems.Problem;
import dev.botyard.platform.Refusal;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Refuses what is too large or garbled to route, which Quarkus would answer with no problem document, and what comes
 * while the instance stops.
 */
@Singleton
public class RequestGate {
    private static final int LONGEST_URL = 8 * 1024;
    private static final int LARGEST_HEADERS = 20 * 1024;

    /** Below Quarkus's CORS filter, so that refusals carry its headers. */
    private static final int PRIORITY = 100;

    private static final Problem STOPPING =
            Problem.of(Refusal.busy("This instance is stopping. Send the request again shortly."));

    private volatile boolean stopping;

    void install(@Observes Filters filters) {
        filters.register(this::admit, PRIORITY);
    }

    /**
     * Quarkus lets new requests in while it waits for the open ones, so under steady traffic its time would run out and
     * some would be cut off. This comes before the waiters' release, since they ask again at once.
     */
    void close(@Observes @Priority(0) ShutdownDelayInitiatedEvent event) {
        stopping = true;
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        Problem problem = stopping && request.uri().startsWith("/v1/") ? STOPPING : faultInHead(request);
        if (problem != null) {
            Upload.drain(request);
            problem.send(context.response());
            return;
        }
        if ("100-continue".equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
            request.headers().remove(HttpHeaders.EXPECT);
            context.response().writeContinue();
        }
        context.next();
    }

    private static @Nullable Problem faultInHead(HttpServerRequest request) {
        if (request.uri().length() > LONGEST_URL) {
            return Problem.of(414, "url_too_long", "A URL may be at most 8 KiB.");
        }
        if (request.headers().entries().stream()
                        .mapToInt(header ->
                                header.getKey().length() + header.getValue().length())
                        .sum()
                > LARGEST_HEADERS) {
            return Problem.of(431, "headers_too_large", "A request's headers may be at most 20 KiB in all.");
        }
        try {
            new URI(request.uri());
        } catch (URISyntaxException malformed) {
            return Problem.BAD_URL;
        }
        return Upload.declaredLength(request) > Upload.LARGEST ? Upload.TOO_LARGE : null;
    }
}
