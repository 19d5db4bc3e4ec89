package dev.botyard.http.console;

import static dev.botyard.testing.User.ANYONE;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Trees;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.config.DecoderConfig;
import io.restassured.config.RestAssuredConfig;
import io.restassured.response.Response;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the console's files are served. ConsoleIT and its neighbours run them in a browser. */
@QuarkusTest
class ConsoleFilesTest {
    @ParameterizedTest
    @CsvSource({
        "/, text/html",
        "/?from=mail, text/html",
        "/console/main.js, text/javascript",
        "/console/styles/tokens.css, text/css",
        "/console/icon.svg, image/svg+xml"
    })
    void aFileComesWithItsTypeAndAStrictPolicy(String path, String type) {
        Response file = given().get(path);

        assertThat(file.statusCode()).isEqualTo(200);
        assertThat(file.contentType()).startsWith(type);
        assertThat(file.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(file.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self'", "frame-ancestors 'none'", "base-uri 'none'")
                .doesNotContain("unsafe", "*", "http:", "https:", "data:");
    }

    @Test
    void everyModuleOfTheImportMapIsServedFromHere() {
        String page = given().get("/").asString();
        JsonNode imports = Trees.json(page.replaceFirst("(?s).*\"importmap\">(.*?)</script>.*", "$1"))
                .get("imports");

        assertThat(imports)
                .isNotEmpty()
                .allSatisfy(path -> assertThat(
                                given().get(path.asText().substring(1)).asString())
                        .contains("export"));
        assertThat(page).doesNotContain("://");
    }

    @Test
    void thePageLoadsEachGamesStylesAndModuleBeforeTheShell() {
        assertThat(given().get("/").asString())
                .containsSubsequence(
                        "href=\"console/styles/game.css\"",
                        "\"importmap\"",
                        "href=\"console/games/escape/escape.css\"",
                        "href=\"console/games/mining/board.css\"",
                        "src=\"console/games/escape/index.js\"",
                        "src=\"console/games/mining/index.js\"",
                        "src=\"console/main.js\"")
                .doesNotContain("viewer.js");
    }

    @Test
    void aStoredFileIsUsedOnlyWhileItsContentIsTheSame() {
        Response first = given().get("/console/main.js");
        String otherTag = given().get("/").header("ETag");

        assertThat(first.header("Cache-Control")).isEqualTo("no-cache");
        given().header("If-None-Match", first.header("ETag"))
                .get("/console/main.js")
                .then()
                .statusCode(304);
        given().header("If-None-Match", otherTag).get("/console/main.js").then().statusCode(200);
        given().header("If-None-Match", otherTag, first.header("ETag"))
                .get("/console/main.js")
                .then()
                .statusCode(304);
        given().header("If-None-Match", "*").get("/console/main.js").then().statusCode(304);
        ANYONE.with("If-Match", otherTag).get("/console/main.js").refused(412, "precondition_failed");
    }

    @Test
    void aFileIsCompressedOnlyForThoseWhoAsk() {
        Response packed = given().get("/");
        Response plain = given().config(RestAssuredConfig.config()
                        .decoderConfig(DecoderConfig.decoderConfig().noContentDecoders()))
                .header("Accept-Encoding", "gzip;q=0")
                .get("/");

        assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(plain.header("Content-Encoding")).isNull();
        assertThat(packed.asString()).isEqualTo(plain.asString());
        given().head("/").then().statusCode(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/console/",
                "/console/styles",
                "/console/missing.js",
                "/console/../application.properties",
                "/console/../console/main.js",
                "/console/%2e%2e/console/main.js",
                "/index.html"
            })
    void anyOtherPathIsTheApisProblem(String path) {
        Wire.send(ANYONE, "GET", path, "").refused(404, "route_not_found");
    }

    @Test
    void onlyReadsAreTheConsolesAndSwaggerUiKeepsItsOwnPolicy() {
        for (String path : List.of("/", "/console/main.js", "/q/swagger-ui/")) {
            assertThat(ANYONE.post(path).refused(405, "method_not_allowed").header("Allow"))
                    .isEqualTo("GET, HEAD, OPTIONS");
        }
        ANYONE.post("/console/missing.js").refused(404, "route_not_found");

        Response swagger = given().get("/q/swagger-ui");
        assertThat(swagger.statusCode()).isEqualTo(200);
        assertThat(swagger.header("Content-Security-Policy")).isNull();
    }
}
