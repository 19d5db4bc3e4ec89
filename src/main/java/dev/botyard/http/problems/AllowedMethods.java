package dev.botyard.http.problems;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The methods that each path takes, which Quarkus does not tell. They come from the contract, read on first use. */
final class AllowedMethods {
    private record Route(Pattern path, List<String> methods) {}

    private static final List<String> METHODS = List.of("GET", "POST", "PUT", "PATCH", "DELETE");
    private static final List<Route> ROUTES = readContract();

    private AllowedMethods() {}

    /** Empty for a path that no route has. */
    static List<String> at(String path) {
        return ROUTES.stream()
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
        return METHODS.stream()
                .filter(method -> route.has(method.toLowerCase(Locale.ROOT)))
                .toList();
    }
}
