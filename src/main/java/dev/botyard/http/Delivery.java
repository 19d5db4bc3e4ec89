package dev.botyard.http;

import dev.botyard.http.connections.Outlet;
import dev.botyard.platform.Ledger;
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
public final class Delivery {
    private static final byte[] SENT = {};

    private final RoutingContext context;
    private final Ledger.Claim claim;
    private final Duration patience;
    private byte[] body;

    Delivery(RoutingContext context, byte[] body, Ledger.Claim claim, Duration patience) {
        this.context = context;
        this.body = body;
        this.claim = claim;
        this.patience = patience;
    }

    private void start() {
        byte[] bytes = body;
        // An idle connection remembers its last request.
        body = SENT;
        Outlet outlet = new Outlet(context.vertx(), context.request(), patience);
        claim.keepUntilSent(bytes.length, outlet);
        try {
            context.response().putHeader(HttpHeaders.CONTENT_LENGTH, Integer.toString(bytes.length));
            outlet.end(bytes, claim::release);
        } catch (RuntimeException failure) {
            claim.release();
            throw failure;
        }
    }

    @Provider
    public static class Writer implements ServerMessageBodyWriter<Delivery> {
        @Override
        public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
            return type == Delivery.class;
        }

        @Override
        public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
            return type == Delivery.class;
        }

        @Override
        public void writeResponse(Delivery delivery, Type generic, ServerRequestContext request) {
            delivery.start();
        }

        @Override
        public void writeTo(
                Delivery delivery,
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
