package dev.botyard.http;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Holds each read of the API to its {@link Preconditions}, once the route has found what it would answer. */
class ConditionalReads {
    @ServerResponseFilter
    void evaluate(RoutingContext context, ContainerResponseContext answer) {
        HttpMethod method = context.request().method();
        boolean reads = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
        // A stream comes here only after it was sent.
        if (!reads || answer.getStatus() != 200 || context.response().headWritten()) {
            return;
        }
        String tag = (String) answer.getHeaders().getFirst(HttpHeaders.ETAG);
        if (Preconditions.notModified(Preconditions.of(context.request().headers()), tag)) {
            answer.setStatus(304);
            answer.setEntity(null);
            answer.getHeaders().remove(HttpHeaders.CONTENT_TYPE);
        }
    }
}
