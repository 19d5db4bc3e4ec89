package dev.botyard.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedContractTest {
    private static final ObjectMapper YAML = new YAMLMapper();

    @ParameterizedTest
    @MethodSource("dev.botyard.releases.Release#all")
    void theContractBreaksNoClientOfARelease(Release release) throws IOException {
        String current = Files.readString(Path.of("openapi/openapi.yaml"));

        assertThat(ContractBreaks.between(Files.readString(release.contract()), current))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a route goes                  | /paths/~1v1~1players~1me                       |
            a method goes                 | GAMES/get                                      |
            an operation is renamed       | GAMES/get/operationId                          | findGames
            a parameter goes              | GAME/get/parameters/1                          |
            a parameter becomes required  | GAME/get/parameters/1/required                 | true
            a required parameter comes    | GAME/get/parameters/- | {name: x, in: query, required: true, schema: {type: string}}
            a parameter's range shrinks   | GAME/get/parameters/1/schema/maximum           | 30
            a key becomes required        | GAME/get/security/0                            |
            a status goes                 | GAME/get/responses/304                         |
            a header goes                 | GAME/get/responses/200/headers/ETag            |
            a media type goes             | /components/requestBodies/ProgramBody/content/text~1plain |
            a request member goes         | SCHEMAS/GameRequest/properties/seed            |
            a nested request member goes  | SCHEMAS/MiningRulesRequest/properties/turnLimit |
            a member becomes required     | SCHEMAS/GameRequest/required/-                 | seed
            a request value goes          | SCHEMAS/GameRequest/properties/visibility/enum/1 |
            a request range shrinks       | SCHEMAS/AdvanceRequest/properties/count/maximum | 10
            a text gets shorter           | SCHEMAS/RegistrationRequest/properties/name/maxLength | 10
            a list gets shorter           | SCHEMAS/GameRequest/properties/seats/maxItems  | 1
            a default changes             | GAME/get/parameters/1/schema/default           | 5
            an optional answer member goes | SCHEMAS/Snapshot/properties/deadline          |
            a member becomes optional     | SCHEMAS/Snapshot/required/0                    |
            a member changes its type     | SCHEMAS/Seat/properties/score                  | {type: string}
            a number gets wider           | SCHEMAS/Seat/properties/score/format           | int64
            """)
    void aBreakIsFound(String change, String pointer, String value) throws IOException {
        assertThat(breaksAfter(pointer, value)).as(change).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a route                 | /paths/~1v1~1new      | {get: {responses: {200: {description: New.}}}}
            an optional parameter   | GAME/get/parameters/- | {name: x, in: query, schema: {type: string}}
            a status                | GAME/get/responses/403                           | {description: New.}
            a request member        | SCHEMAS/GameRequest/properties/rated             | {type: boolean}
            a request value         | SCHEMAS/GameRequest/properties/visibility/enum/- | private
            a wider request range   | SCHEMAS/AdvanceRequest/properties/count/maximum  | 9000
            an answer member        | SCHEMAS/Snapshot/properties/rated                | {type: boolean}
            other words             | GAME/get/description                             | Reworded.
            """)
    void anAdditionPasses(String change, String pointer, String value) throws IOException {
        assertThat(breaksAfter(pointer, value)).as(change).isEmpty();
    }

    /** Sets one value in the first release's contract, or with no value removes it. */
    private static List<String> breaksAfter(String pointer, String value) throws IOException {
        JsonNode released = YAML.readTree(Release.all().get(0).contract().toFile());
        JsonNode changed = released.deepCopy();
        JsonPointer place = JsonPointer.compile(pointer.replace("GAMES", "/paths/~1v1~1games")
                .replace("GAME", "/paths/~1v1~1games~1{id}")
                .replace("SCHEMAS", "/components/schemas"));
        if (changed.at(place.head()) instanceof ArrayNode list) {
            if (value == null) {
                list.remove(place.last().getMatchingIndex());
            } else {
                list.add(YAML.readTree(value));
            }
        } else {
            ObjectNode object = (ObjectNode) changed.at(place.head());
            if (value == null) {
                object.remove(place.last().getMatchingProperty());
            } else {
                object.set(place.last().getMatchingProperty(), YAML.readTree(value));
            }
        }
        assertThat((Object) changed).isNotEqualTo(released);
        return ContractBreaks.between(released.toString(), changed.toString());
    }
}
