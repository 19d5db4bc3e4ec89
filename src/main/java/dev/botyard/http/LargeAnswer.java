package dev.botyard.http;

import dev.botyard.http.connections.SlicedWriter;
import dev.botyard.platform.compute.HeapBudget;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/**
 * A large answer on its way out, which counts against its caller until the network has taken it. Quarkus would copy it
 * whole into direct memory, and keep it there for as long as the connection lasts.
 */
public final class LargeAnswer {
    private static final byte[] SENT = {};

    private final RoutingContext context;
    private final HeapBudget.Claim claim;
    private final Duration patience;
    private byte[] body;

    public LargeAnswer(RoutingContext context, byte[] body, HeapBudget.Claim claim, Duration patience) {
        this.context = context;
        this.body = body;
        this.claim = claim;
        this.patience = patience;
    }

    private void start() {
        byte[] bytes = body;
        // An idle connection remembers its last request.
        body = SENT;
        SlicedWriter writer = new SlicedWriter(context.vertx(), context.request(), patience);
        claim.keepUntilSent(bytes.length, writer);
        try {
            context.response().putHeader(HttpHeaders.CONTENT_LENGTH, Integer.toString(bytes.length));
            writer.end(bytes, claim::release);
        } catch (RuntimeException failure) {
            claim.release();
            throw failure;
        }
    }

    @Provider
    public static class Writer implements ServerMessageBodyWriter<LargeAnswer> {
        @Override
        public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
            return type == LargeAnswer.class;
        }

        @Override
        public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
            return type == LargeAnswer.class;
        }

        @Override
        public void writeResponse(LargeAnswer delivery, Type generic, ServerRequestContext request) {
            delivery.start();
        }

        @Override
        public void writeTo(
                LargeAnswer delivery,
                Class<?> type,
                Type generic,
                Annotation[] annotations,
                MediaType media,
                MultivaluedMap<String, Object> headers,
                OutputStream out) {
            throw new UnsupportedOperationException(
                    "Quarkus calls this only for writer interceptors, and there are none");
        }
    }
}
