package dev.botyard.http.problems;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The methods that each path takes, which Quarkus gets wrong. The API's come from the contract, read on first use. */
public final class AllowedMethods {
    private record Route(Pattern path, List<String> methods) {}

    private static final List<String> READING = List.of("GET", "HEAD", "OPTIONS");
    private static final Pattern SWAGGER_UI = Pattern.compile("/q/swagger-ui/(index\\.html)?");
    private static final String FILE = "botyard.file";

    /** A class of its own, so that naming a file does not read the contract. */
    private static final class Api {
        static final List<Route> ROUTES = readContract();
    }

    private AllowedMethods() {}

    /** Says that the request's path names a file, which can only be read. */
    public static void markAsFile(RoutingContext request) {
        request.put(FILE, true);
    }

    /** Empty for a path that no route has. */
    public static List<String> at(RoutingContext request) {
        String path = request.normalizedPath();
        if (request.get(FILE, false) || SWAGGER_UI.matcher(path).matches()) {
            return READING;
        }
        return Api.ROUTES.stream()
                .filter(route -> route.path().matcher(path).matches())
                .map(Route::methods)
                .findFirst()
                .orElse(List.of());
    }

    private static List<Route> readContract() {
        try (InputStream contract = AllowedMethods.class.getResourceAsStream("/META-INF/openapi.yaml")) {
            return new YAMLMapper()
                    .readTree(contract).path("paths").properties().stream()
                            .map(route -> new Route(
                                    Pattern.compile(route.getKey().replaceAll("\\{\\w+}", "[^/]+") + "/?"),
                                    methodsOf(route.getValue())))
                            .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<String> methodsOf(JsonNode route) {
        return Stream.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
                .filter(method -> switch (method) {
                    case "HEAD" -> route.has("get");
                    case "OPTIONS" -> true;
                    default -> route.has(method.toLowerCase(Locale.ROOT));
                })
                .toList();
    }
}
