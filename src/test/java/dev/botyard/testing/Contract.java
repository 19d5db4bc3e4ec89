package dev.botyard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.ValidationReport;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The published contract, and the judge of every answer in these tests. */
public final class Contract {
    private static final Path FILE = Path.of("openapi", "openapi.yaml");
    private static final String NDJSON = "application/x-ndjson";
    public static final JsonNode DOCUMENT = read();

    private static final OpenApiInteractionValidator VALIDATOR =
            OpenApiInteractionValidator.createForInlineApiSpecification(DOCUMENT.toString())
                    .build();

    /** The statuses that a route may leave to its {@code default} response. A 500 is never right. */
    private static final Set<Integer> UNLISTED = Set.of(405, 408, 412, 414, 431);

    /** The refusals of a kind of key, which the contract describes once for all routes. */
    private static final Pattern ON_ANY_ROUTE = Pattern.compile("\"(player_blocked|players_only|managed_account)\"");

    public record Operation(String method, String path, JsonNode definition) {
        boolean matches(String requestMethod, String requestPath) {
            return method.equals(requestMethod) && requestPath.matches(path.replaceAll("\\{\\w+}", "[^/]+"));
        }

        public String pathIn(TestGame game) {
            return path.replace("{evaluationId}", "none")
                    .replace("{playerId}", "nobody")
                    .replace("{appId}", "none")
                    .replace("{externalId}", "nobody")
                    .replace("{eventId}", "none")
                    .replace("{classId}", "none")
                    .replace("{pupilId}", "nobody")
                    .replace("{contestId}", "none")
                    .replace("{entrantId}", "nobody")
                    .replace("{opponent}", "greedy")
                    .replace("/scripts/{name}", "/scripts/none")
                    .replace("{id}", game.id())
                    .replace("{turn}", "1")
                    .replace("{seat}", "0");
        }

        /** The same, but with this app and its player "ada". */
        public String pathIn(TestGame game, TestApp app) {
            return pathIn(game).replace("/v1/apps/none", app.path()).replace("/me/players/nobody", "/me/players/ada");
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    public static final List<Operation> OPERATIONS = DOCUMENT.get("paths").properties().stream()
            .flatMap(route -> route.getValue().properties().stream()
                    .filter(member -> member.getValue().has("responses"))
                    .map(member ->
                            new Operation(member.getKey().toUpperCase(Locale.ROOT), route.getKey(), member.getValue())))
            .toList();

    private Contract() {}

    public static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asText().substring(1)) : node;
    }

    public static List<String> breaches(String method, String target, Answer answer) {
        String path = target.split("\\?", 2)[0];
        // What no route takes must still get a problem document, as this route describes them.
        Operation operation =
                find(method, path).or(() -> find("GET", "/v1/games/any")).orElseThrow();
        if (!operation.definition().get("responses").has(String.valueOf(answer.status()))
                && !UNLISTED.contains(answer.status())
                && !ON_ANY_ROUTE.matcher(answer.body()).find()) {
            return List.of(operation + " does not list status " + answer.status());
        }
        SimpleResponse.Builder response =
                SimpleResponse.Builder.status(answer.status()).withBody(answer.body());
        answer.headers().forEach(response::withHeader);
        if (answer.status() != 204 && answer.status() != 304 && answer.header("Content-Type") == null) {
            return List.of("The answer has no Content-Type");
        }
        // The validator takes an empty body for a missing one, but NDJSON may have no lines.
        if (answer.body().isEmpty()
                && NDJSON.equals(answer.header("Content-Type"))
                && operation.definition().at("/responses/200/content").has(NDJSON)) {
            return List.of();
        }
        return VALIDATOR
                .validateResponse(
                        operation.path().replaceAll("\\{\\w+}", "1"),
                        Request.Method.valueOf(operation.method()),
                        response.build())
                .getMessages()
                .stream()
                .map(ValidationReport.Message::getMessage)
                .toList();
    }

    public static Answer checked(String method, String target, Answer answer) {
        assertThat(breaches(method, target, answer))
                .as("%s %.200s gave %s", method, target, answer)
                .isEmpty();
        return answer;
    }

    private static Optional<Operation> find(String method, String path) {
        return OPERATIONS.stream()
                .filter(operation -> operation.matches(method, path))
                .findFirst();
    }

    private static JsonNode read() {
        try {
            return new YAMLMapper().readTree(FILE.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
