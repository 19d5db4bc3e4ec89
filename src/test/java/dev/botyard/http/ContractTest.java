package dev.botyard.http;

import static dev.botyard.testing.Trees.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.botyard.engine.Rule;
import dev.botyard.engine.Words;
import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.Move;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.Op;
import dev.botyard.service.leaderboards.Arena;
import dev.botyard.service.leaderboards.LeaderboardGame;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.Visibility;
import dev.botyard.testing.Answer;
import dev.botyard.testing.Contract;
import dev.botyard.testing.Modules;
import dev.botyard.testing.Trees;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract agrees with the code, and the check that every other test relies on can fail. */
class ContractTest {
    private static final JsonNode SCHEMAS = Contract.DOCUMENT.at("/components/schemas");

    @Test
    void theCodeAndTheContractHaveTheSameRoutes() {
        List<String> inCode = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("dev.botyard").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .flatMap(ContractTest::routes)
                        .flatMap(ContractTest::forEachGame)
                        .toList();
        assertThat(inCode)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        Contract.OPERATIONS.stream().map(Object::toString).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            true  | 200 | application/json         | {items: [{turn: 1, seats: [], events: [{kind: 'moved', to: {x: 1, y: 2}}]}]}
            false | 200 | application/json         | {items: [{turn: '1', seats: [], events: []}]}
            false | 200 | application/json         | {items: [{turn: 1, seats: []}]}
            false | 200 | application/json         | {items: [], extra: 1}
            false | 200 | application/json         | {items: [{turn: 1, seats: [], events: [{kind: 'moved', to: {x: 1, y: 2, z: 3}}]}]}
            false | 200 | application/json         | {items: [], nextCursor: null}
            false | 200 | text/plain               | {items: []}
            true  | 404 | application/problem+json | {title: 't', status: 404, code: 'c', detail: 'd'}
            false | 404 | application/json         | {title: 't', status: 404, code: 'c', detail: 'd'}
            false | 401 | application/problem+json | {title: 'no WWW-Authenticate', status: 401, code: 'c', detail: 'd'}
            false | 409 | application/problem+json | {title: 't', status: 409, code: 'c', detail: 'd'}
            false | 500 | application/problem+json | {title: 't', status: 500, code: 'c', detail: 'd'}
            """)
    void onlyAnAnswerThatFitsPasses(boolean fits, int status, String type, String body) {
        Answer answer =
                new Answer(status, Map.of("Content-Type", type), json(body).toString());
        assertThat(Contract.breaches("GET", "/v1/games/g/turns", answer).isEmpty())
                .isEqualTo(fits);
    }

    @Test
    void rulesHaveTheEnginesNamesRangesAndDefaults() {
        Map.of("MiningRules", Mining.GAME, "EscapeRules", Escape.GAME).forEach((schema, game) -> {
            List<String> names = game.ruleBook().stream().map(Rule::name).toList();
            JsonNode settable = SCHEMAS.get(schema + "Request").get("properties");
            assertThat(settable.fieldNames()).toIterable().containsExactlyElementsOf(names);
            assertThat(words(SCHEMAS.get(schema).get("required"))).isEqualTo(names);
            game.ruleBook()
                    .forEach(rule -> assertThat((Object)
                                    Trees.without(settable.get(rule.name()), "description", "nullable", "format"))
                            .isEqualTo(schemaOf(rule)));
        });
    }

    @Test
    void requestEnumsHaveTheEnginesValues() {
        List<String> types = List.of(Mining.GAME.type(), Escape.GAME.type());
        Map.of(
                        "GameRequest/properties/type", types,
                        "CheckRequest/properties/type", types,
                        "SimulationRequest/properties/type", types,
                        "GameRequest/properties/visibility", Words.all(Visibility.class),
                        "ProgramRequest/properties/move", Words.all(Move.class),
                        "BlockRequest/properties/op", Words.all(Op.class),
                        "ActionRequest/properties/op",
                                Stream.of(Op.values())
                                        .filter(op -> op != Op.LOOP)
                                        .map(Words::of)
                                        .toList(),
                        "RobotRequest/properties/facing", Words.all(Facing.class),
                        "EffectRequest/properties/kind", Words.all(EffectKind.class),
                        "ChestRequest/properties/contents", Words.all(ChestContents.class))
                .forEach((member, values) -> assertThat(words(SCHEMAS.at("/" + member + "/enum")))
                        .as(member)
                        .containsExactlyInAnyOrderElementsOf(values));
    }

    @Test
    void aDraftTakesEveryProgramThatASubmissionDoes() {
        assertThat((Object) Trees.without(SCHEMAS.at("/DraftRequest/properties"), "editorState"))
                .isEqualTo(SCHEMAS.at("/ProgramRequest/properties"));
    }

    @Test
    void schemasAvoidWhatGeneratedClientsGetWrong() {
        assertThat(SCHEMAS.findValues("oneOf")).isEmpty();
        assertThat(SCHEMAS.findValues("anyOf")).isEmpty();
        SCHEMAS.forEach(schema -> assertThat(reachedFrom(schema)).doesNotContain(schema));
    }

    @Test
    void answersHaveSchemasOfTheirOwnWithNoClosedEnums() {
        Set<JsonNode> answers = new HashSet<>();
        Set<JsonNode> requests = new HashSet<>();
        for (Contract.Operation operation : Contract.OPERATIONS) {
            answers.addAll(reachedFrom(operation.definition().path("responses")));
            requests.addAll(reachedFrom(operation.definition().path("requestBody")));
        }
        assertThat(answers)
                .doesNotContainAnyElementsOf(requests)
                .allMatch(schema -> schema.findValues("enum").isEmpty());
    }

    private static Set<JsonNode> reachedFrom(JsonNode start) {
        Set<JsonNode> reached = new HashSet<>();
        Deque<JsonNode> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            open.pop().findParents("$ref").stream()
                    .map(Contract::resolved)
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return reached;
    }

    private static JsonNode schemaOf(Rule<?> rule) {
        if (rule instanceof Rule.Whole whole) {
            return json(
                    "{type: 'integer', minimum: %d, maximum: %d, default: %d}",
                    whole.min(), whole.max(), whole.defaultValue());
        }
        if (rule instanceof Rule.Choice choice) {
            return json(
                    "{type: 'string', enum: ['%s'], default: '%s'}",
                    String.join("', '", choice.choices()), choice.defaultValue());
        }
        return json("{type: 'boolean', default: %s}", rule.defaultValue());
    }

    private static Stream<String> routes(JavaMethod method) {
        String path = method.getOwner()
                        .tryGetAnnotationOfType(Path.class)
                        .map(Path::value)
                        .orElse("")
                + method.tryGetAnnotationOfType(Path.class).map(Path::value).orElse("");
        return method.getAnnotations().stream()
                .filter(annotation -> annotation.getRawType().isAnnotatedWith(HttpMethod.class))
                .map(annotation -> annotation.getRawType().getSimpleName() + " " + path);
    }

    /** One method serves the leaderboards of all games, and the contract describes each. */
    private static Stream<String> forEachGame(String route) {
        Stream<String> boards = route.contains("{type}/entry")
                ? Modules.ALL.typesWith(LeaderboardGame.class).stream()
                : Stream.concat(Modules.ALL.typesWith(GameModule.class).stream(), Stream.of(Arena.NAME));
        return boards.map(board -> route.replace("{type}", board)).distinct();
    }

    private static List<String> words(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
