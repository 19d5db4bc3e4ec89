package dev.botyard.http.console;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.http.Preconditions;
import dev.botyard.http.problems.AllowedMethods;
import dev.botyard.http.problems.Problem;
import dev.botyard.platform.Refusal;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The page at {@code /} and its files under {@code /console/}, each read on first use. Any other request goes on to
 * the API. Quarkus's static resources would not do: they cannot be switched off at run time.
 */
@Singleton
class ConsoleRoutes {
    private static final Pattern ACCEPTS_GZIP = Pattern.compile("gzip(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))");

    private final Map<String, ConsoleFile> files = new ConcurrentHashMap<>();

    void install(@Observes Router router, ConsoleSettings settings) {
        if (settings.enabled()) {
            router.route().handler(this::serve);
        }
    }

    private void serve(RoutingContext context) {
        String path = requireNonNullElse(context.request().path(), "");
        if (!path.equals("/") && !path.startsWith("/console/")) {
            context.next();
            return;
        }
        String name = path.equals("/") ? ConsoleFile.PAGE : path.substring(1);
        HttpMethod method = context.request().method();
        context.vertx()
                .executeBlocking(() -> files.computeIfAbsent(name, ConsoleFile::read), false)
                .onFailure(context::fail)
                .onSuccess(file -> {
                    if (file == null) {
                        context.next();
                    } else if (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD)) {
                        send(file, context.request(), context.response());
                    } else {
                        AllowedMethods.markAsFile(context);
                        context.next();
                    }
                });
    }

    /** A browser asks before each use of a stored file, so an upgrade reaches it with its next page load. */
    private static void send(ConsoleFile file, HttpServerRequest request, HttpServerResponse response) {
        String tag = "W/" + file.tag();
        boolean notModified;
        try {
            notModified = Preconditions.notModified(Preconditions.of(request.headers()), tag);
        } catch (Refusal failed) {
            Problem.of(failed).send(response);
            return;
        }
        SafetyHeaders.of(file).forEach(response::putHeader);
        response.putHeader(HttpHeaders.CACHE_CONTROL, "no-cache")
                .putHeader(HttpHeaders.ETAG, tag)
                .putHeader(HttpHeaders.VARY, "Accept-Encoding, Origin");
        if (notModified) {
            response.setStatusCode(304).end();
            return;
        }
        Buffer content = file.plain();
        if (ACCEPTS_GZIP
                .matcher(String.join(",", request.headers().getAll(HttpHeaders.ACCEPT_ENCODING)))
                .find()) {
            response.putHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
            content = file.gzipped();
        }
        response.putHeader(HttpHeaders.CONTENT_TYPE, file.mediaType())
                .putHeader(HttpHeaders.CONTENT_LENGTH, Integer.toString(content.length()))
                .end(request.method().equals(HttpMethod.HEAD) ? Buffer.buffer() : content);
    }
}
