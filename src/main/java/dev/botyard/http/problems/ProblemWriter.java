package dev.botyard.http.problems;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.http.json.Json;
import io.micrometer.core.instrument.Metrics;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerHttpResponse;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/** The last step of every problem: it is counted, and gets the id of the request that it answers. */
@Provider
@Produces("application/problem+json")
public class ProblemWriter implements ServerMessageBodyWriter<Problem> {
    private record Document(@JsonUnwrapped Problem problem, String requestId) {}

    static String publish(Problem problem, String requestId) {
        Metrics.counter("botyard.refusals", "code", problem.code()).increment();
        return Json.write(new Document(problem, requestId));
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
        return type == Problem.class;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type == Problem.class;
    }

    @Override
    public void writeResponse(Problem problem, Type generic, ServerRequestContext context) {
        ServerHttpResponse response = context.serverResponse();
        response.end(publish(problem, response.getResponseHeader(RequestId.HEADER)));
    }

    @Override
    public void writeTo(
            Problem problem,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream out) {
        throw new UnsupportedOperationException("Quarkus calls this only for writer interceptors, and there are none");
    }
}
