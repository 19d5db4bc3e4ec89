package dev.botyard.http.proxy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.openapi.api.SmallRyeOpenAPI;
import io.smallrye.openapi.runtime.io.Format;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The contract, and Swagger UI's page below a {@link SubPath}. Quarkus fixes their links when it builds them. It would
 * also copy the contract for each request, so that a flood of unread ones could fill the heap.
 */
@Singleton
class ContractPages {
    private static final Pattern CONTRACT = Pattern.compile("/q/openapi(\\.json|\\.ya?ml)?/?");
    private static final Pattern SWAGGER_UI = Pattern.compile("/q/swagger-ui/(index\\.html)?");

    /** Where Quarkus packages the page. */
    private static final String SWAGGER_UI_FILE =
            "/META-INF/io.smallrye_smallrye-open-api-ui__jar/META-INF/resources/openapi-ui/index.html";

    /** The root as the first server, in JSON or YAML. */
    private static final Pattern SERVER = Pattern.compile("(servers\\W+url[\" :]+)/");

    /** Below every filter that may refuse a request. */
    private static final int PRIORITY = 10;

    /** The contract's text before and after its first server's URL. All answers share these bytes. */
    private record Contract(ByteBuf before, ByteBuf after) {
        @SuppressWarnings("deprecation") // Every other factory copies.
        Buffer servedAt(String url) {
            return Buffer.buffer(
                    Unpooled.wrappedUnmodifiableBuffer(before, Unpooled.wrappedBuffer(url.getBytes(UTF_8)), after));
        }
    }

    private final Map<Format, Future<Contract>> contracts = new ConcurrentHashMap<>();

    void install(@Observes Filters filters) {
        filters.register(this::serve, PRIORITY);
    }

    private void serve(RoutingContext context) {
        String prefix = SubPath.of(context);
        HttpMethod method = context.request().method();
        if (!method.equals(HttpMethod.OPTIONS)
                && CONTRACT.matcher(context.normalizedPath()).matches()) {
            Format format = formatFor(context);
            Future<Contract> contract = contracts.computeIfAbsent(
                    format, unread -> context.vertx().executeBlocking(() -> contract(format), false));
            send(context, format.getMimeType(), contract.map(text -> text.servedAt(prefix.isEmpty() ? "/" : prefix)));
        } else if (!prefix.isEmpty()
                && method.equals(HttpMethod.GET)
                && SWAGGER_UI.matcher(context.normalizedPath()).matches()) {
            send(context, "text/html", context.vertx().executeBlocking(() -> swaggerUi(prefix), false));
        } else {
            context.next();
        }
    }

    private static Format formatFor(RoutingContext context) {
        String path = context.normalizedPath();
        boolean asksForJson = "json".equalsIgnoreCase(context.queryParams().get("format"))
                || requireNonNullElse(context.request().getHeader(HttpHeaders.ACCEPT), "")
                        .contains(Format.JSON.getMimeType());
        return (path.contains(".") ? path.contains(".json") : asksForJson) ? Format.JSON : Format.YAML;
    }

    /** Reads META-INF/openapi.yaml. */
    private static Contract contract(Format format) {
        SmallRyeOpenAPI model =
                SmallRyeOpenAPI.builder().enableAnnotationScan(false).build();
        byte[] document = (format == Format.JSON ? model.toJSON() : model.toYAML()).getBytes(UTF_8);
        // One character for each byte, so that the match gives a place in the bytes.
        int root = SERVER.matcher(new String(document, ISO_8859_1))
                .results()
                .findFirst()
                .orElseThrow()
                .end(1);
        return new Contract(shared(document, 0, root), shared(document, root + 1, document.length));
    }

    private static ByteBuf shared(byte[] bytes, int from, int to) {
        return Unpooled.unreleasableBuffer(Unpooled.wrappedBuffer(bytes, from, to - from));
    }

    /** Null in development and test mode, where Quarkus keeps the page elsewhere. */
    private static @Nullable Buffer swaggerUi(String prefix) throws IOException {
        try (InputStream page = ContractPages.class.getResourceAsStream(SWAGGER_UI_FILE)) {
            return page == null
                    ? null
                    : Buffer.buffer(new String(page.readAllBytes(), UTF_8).replace("/q/", prefix + "/q/"));
        }
    }

    /** No cache may keep the text, which would give one caller's prefix to another. */
    private static void send(RoutingContext context, String mediaType, Future<@Nullable Buffer> page) {
        page.onFailure(context::fail).onSuccess(text -> {
            if (text == null) {
                context.next();
            } else {
                context.response()
                        .putHeader(HttpHeaders.CONTENT_TYPE, mediaType + ";charset=UTF-8")
                        .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                        .end(text);
            }
        });
    }
}
