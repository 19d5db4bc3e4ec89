package dev.botyard.http.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Contract;
import dev.botyard.testing.RefusalTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UnreadableRequestsTest extends RefusalTest {
    private static final int FOUR_MIB = 4 * 1024 * 1024;

    @Test
    void malformedJsonIsA400OnEveryRouteThatTakesABody() {
        assertThat(routesWithBodies())
                .isNotEmpty()
                .allSatisfy(route -> senderFor(route)
                        .send(route.method(), route.pathIn(game), "{\"count\": ")
                        .refused(400, "malformed_json"));
    }

    @Test
    void jsonIsReadStrictlyAndTheFaultIsToldInPlainWords() {
        List<String> bodies = List.of(
                " ",
                "{",
                "{count: 1}",
                "{'count': 1}",
                "{\"count\": 1,}",
                "{} {}",
                "{}}",
                "{} // note",
                "{\"count\": 01}",
                "{\"count\": +1}",
                "{\"count\": NaN}",
                "{“count”: 1}",
                "count=1",
                "\0\0\0\0",
                "{\"a\": \"\n\"}",
                "{\"a\": \"\\x\"}",
                "{\"count\": 1, \"count\": 2}",
                "{\"count\": " + "9".repeat(5000) + "}",
                "[".repeat(100_000),
                "{\"a\":".repeat(20_000),
                "{\"" + "k".repeat(100_000) + "\": 1}",
                "[" + "0,".repeat(1_000_000) + "0]");
        assertThat(bodies)
                .allSatisfy(body -> assertThat(host.send("POST", game.path() + "/advance", body)
                                .refused(400, "malformed_json")
                                .text("/detail"))
                        .hasSizeLessThan(400)
                        .doesNotContain("jackson", "Feature", "StreamRead", "Source:"));
    }

    @Test
    void aPathThatNamesNothingIsA404() {
        for (String id : List.of(UUID.randomUUID().toString(), "1", "1-1-1-1-1", "%00", "%F0%9F%A4%96", "%ED%A0%80")) {
            assertThat(Contract.OPERATIONS)
                    .filteredOn(route -> route.path().contains("{id}"))
                    .isNotEmpty()
                    .allSatisfy(route -> host.send(
                                    route.method(),
                                    route.pathIn(new TestGame(id)),
                                    route.method().equals("PUT") ? "{\"source\": \"\"}" : "{}")
                            .refused(404, "game_not_found"));
        }
        for (String number : List.of("-1", "x", "1.0", "99999999999999999999")) {
            host.get(game.path() + "/turns/" + number).refused(404, "turn_not_found");
            host.get(game.path() + "/turns/1/drafts/" + number).refused(404, "seat_not_found");
        }
        game.submit(host, 1, 2, "mine").refused(404, "seat_not_found");
        for (String path : List.of(
                "/v1",
                "/v2/games",
                "/v1/gamesx",
                "/v1/games//turns/x/y",
                "/v1/players/me/nothing",
                game.path() + "/nothing",
                "/q/nothing")) {
            host.get(path).refused(404, "route_not_found");
        }
    }

    @Test
    void aWrongMethodIsA405ThatListsTheRightOnesAsOptionsDoes() {
        Map<String, Set<String>> routes = new HashMap<>();
        for (Contract.Operation route : Contract.OPERATIONS) {
            routes.computeIfAbsent(route.pathIn(game), path -> new HashSet<>(Set.of("OPTIONS")))
                    .addAll(route.method().equals("GET") ? List.of("GET", "HEAD") : List.of(route.method()));
        }
        routes.forEach((path, methods) -> {
            String allowed = host.send(methods.contains("PATCH") ? "PUT" : "PATCH", path, null, null)
                    .refused(405, "method_not_allowed")
                    .header("Allow");
            assertThat(allowed.split(", ")).as(path).containsExactlyInAnyOrderElementsOf(methods);
            RestAssured.options(path).then().statusCode(200).header("Allow", allowed);
        });
        host.get(game.path() + "/advance").expect(405);
        Wire.send(host, "BREW", game.path(), "").expect(405);
        host.send("OPTIONS", "/v1/nothing", null, null).refused(404, "route_not_found");
    }

    @Test
    void aCompressedBodyIsA415ThatSaysWhatIsTaken() {
        assertThat(routesWithBodies())
                .isNotEmpty()
                .allSatisfy(route -> assertThat(senderFor(route)
                                .with("Content-Encoding", "gzip")
                                .send(route.method(), route.pathIn(game), "{}")
                                .refused(415, "unsupported_media_type")
                                .header("Accept-Encoding"))
                        .isEqualTo("identity"));
        host.with("Content-Encoding", "Identity")
                .post(game.path() + "/advance", "{turn: 9}")
                .refused(409, "turn_not_open");
    }

    @Test
    void aBodyStopsAtFourMebibytesWithOrWithoutALength() {
        String advance = game.path() + "/advance";
        String largest = String.format("%" + FOUR_MIB + "s", "{\"turn\": 9}");

        host.send("POST", advance, largest).refused(409, "turn_not_open");
        Wire.chunked(host, advance, largest).refused(409, "turn_not_open");
        host.send("POST", advance, largest + " ").refused(413, "body_too_large");
        Wire.chunked(host, advance, largest + " ").refused(413, "body_too_large");
        Wire.chunked(host, advance, largest.repeat(3)).refused(413, "body_too_large");
        Wire.send(host, "POST", advance, "", "Content-Length: 99999999999", "Expect: 100-continue")
                .refused(413, "body_too_large");
    }

    @Test
    void anUploadThatBreaksOffIsNotActedOn() throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            String request =
                    "POST %s/resign HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\nContent-Length: 9\r\n\r\n{}";
            socket.setSoTimeout(30_000);
            socket.getOutputStream()
                    .write(request.formatted(game.path(), host.headers().get("Authorization"))
                            .getBytes(UTF_8));
            socket.shutdownOutput();
            assertThat(socket.getInputStream()).isEmpty();
        }
        game.seenBy(host).has("{status: 'active'}");
    }

    @Test
    void anotherMediaTypeIsA415() {
        for (String type : List.of(
                "application/x-www-form-urlencoded",
                "application/xml",
                "multipart/form-data; boundary=x",
                "nonsense",
                "*/*")) {
            assertThat(routesWithBodies())
                    .isNotEmpty()
                    .allSatisfy(route -> Wire.send(
                                    senderFor(route),
                                    route.method(),
                                    route.pathIn(game),
                                    "{}",
                                    "Content-Type: " + type,
                                    "Content-Length: 2")
                            .refused(415, "unsupported_media_type"));
        }
        host.send("POST", "/v1/games", "text/plain", "{}".getBytes(UTF_8)).refused(415, "unsupported_media_type");
    }

    @Test
    void anOverlongUrlOrHeadIsRefusedByName() {
        host.get("/v1/games?x=" + "x".repeat(9000)).refused(414, "url_too_long");
        host.with("X-Padding", "x".repeat(30_000)).get("/v1/games").refused(431, "headers_too_large");
    }

    @Test
    void aMalformedUrlIsA400() {
        for (String target : List.of(
                "/v1/games/%",
                "/v1/games/%zz/turns",
                "/v1/games?type=%",
                "/v1/games?%g1=1",
                "/q/%zz",
                "/v1/games/{id}",
                "/v1/games?type=a|b",
                "/v1/games?cursor=<cursor>")) {
            Wire.send(host, "GET", target, "").refused(400, "bad_url");
        }
    }

    private static List<Contract.Operation> routesWithBodies() {
        return Contract.OPERATIONS.stream()
                .filter(route -> !route.method().equals("GET"))
                .toList();
    }
}
