package dev.botyard.http.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.openapi.runtime.io.Format;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The contract and Swagger UI's page below a {@link SubPath}. Quarkus fixes their links when it builds them. */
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

    private final Instance<OpenApiDocumentService> documents;

    ContractPages(Instance<OpenApiDocumentService> documents) {
        this.documents = documents;
    }

    void install(@Observes Filters filters) {
        filters.register(this::serve, PRIORITY);
    }

    private void serve(RoutingContext context) {
        String prefix = SubPath.of(context);
        if (prefix.isEmpty() || !context.request().method().equals(HttpMethod.GET)) {
            context.next();
        } else if (CONTRACT.matcher(context.normalizedPath()).matches()) {
            Format format = formatFor(context);
            send(context, format.getMimeType(), () -> contract(format, prefix));
        } else if (SWAGGER_UI.matcher(context.normalizedPath()).matches()) {
            send(context, "text/html", () -> swaggerUi(prefix));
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

    private String contract(Format format, String prefix) {
        byte[] document = documents.get().getDocument(OpenApiConstants.DEFAULT_DOCUMENT_NAME, format);
        return SERVER.matcher(new String(document, UTF_8)).replaceFirst("$1" + prefix);
    }

    /** Null in development and test mode, where Quarkus keeps the page elsewhere. */
    private static @Nullable String swaggerUi(String prefix) throws IOException {
        try (InputStream page = ContractPages.class.getResourceAsStream(SWAGGER_UI_FILE)) {
            return page == null ? null : new String(page.readAllBytes(), UTF_8).replace("/q/", prefix + "/q/");
        }
    }

    /** No cache may keep the text, which would give one caller's prefix to another. */
    private static void send(RoutingContext context, String mediaType, Callable<@Nullable String> reader) {
        context.vertx().executeBlocking(reader, false).onFailure(context::fail).onSuccess(text -> {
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
