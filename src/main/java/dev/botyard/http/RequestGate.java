package dev.botyard.http;

import dev.botyard.http.problems.Problem;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.net.URISyntaxException;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;

/**
 * Reads each body before routing and refuses what is too large or garbled to route. Quarkus would answer those with
 * no problem document, and this way a slow upload holds no thread.
 */
@Singleton
public class RequestGate {
    private static final int LONGEST_URL = 8 * 1024;
    private static final int LARGEST_HEADERS = 20 * 1024;
    private static final int LARGEST_BODY = 4 * 1024 * 1024;
    private static final Problem TOO_LARGE = Problem.of(413, "body_too_large", "A request body may be at most 4 MiB.");

    /** A client that sends its whole body before it reads would see a reset, not the answer, unless the body is taken. */
    private static final long MOST_DRAINED = 16L * LARGEST_BODY;

    /** Below Quarkus's CORS filter, so that refusals carry its headers. */
    private static final int PRIORITY = 100;

    private static final String BODY = RequestGate.class.getName();

    static byte[] bodyOf(RoutingContext context) {
        return context.<Buffer>get(BODY).getBytes();
    }

    void install(@Observes Filters filters) {
        filters.register(RequestGate::admit, PRIORITY);
    }

    private static void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        Problem problem = faultInHead(request);
        if (problem != null) {
            drain(request);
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
        return declaredLength(request) > LARGEST_BODY ? TOO_LARGE : null;
    }

    /** Not part of {@link #admit}: Quarkus REST fails on an HTTP/2 request that was read before it took over. */
    @ServerRequestFilter(preMatching = true)
    Uni<Response> readBody(RoutingContext context) {
        HttpServerRequest request = context.request();
        Buffer body = Buffer.buffer();
        context.put(BODY, body);
        if (request.isEnded()) {
            return Uni.createFrom().nullItem();
        }
        return Uni.createFrom()
                .emitter(refusal -> request.handler(chunk -> {
                            if (body.length() + chunk.length() > LARGEST_BODY) {
                                drain(request);
                                refusal.complete(TOO_LARGE.reply().build());
                            } else {
                                body.appendBuffer(chunk);
                            }
                        })
                        .endHandler(end -> refusal.complete(null))
                        .resume());
    }

    private static void drain(HttpServerRequest request) {
        if (!request.isEnded()) {
            request.endHandler(null)
                    .handler(chunk -> {
                        if (request.bytesRead() > MOST_DRAINED) {
                            request.connection().close();
                        }
                    })
                    .resume();
        }
    }

    private static long declaredLength(HttpServerRequest request) {
        // Netty has refused a length that is no number.
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return length == null ? 0 : Long.parseLong(length);
    }
}
