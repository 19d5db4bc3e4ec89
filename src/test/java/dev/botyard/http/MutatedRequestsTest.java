package dev.botyard.http;

import static dev.botyard.testing.Trees.json;
import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Puts wrong values at every member of valid requests. The answer is never a 5xx, and always fits the contract. */
@QuarkusTest
class MutatedRequestsTest extends ApiTest {
    /** Raise it with {@code -Dmutations=99} to try every value at every member. */
    private static final int TRIES_PER_MEMBER = Integer.getInteger("mutations", 4);

    private static final JsonNode NULL = json("null");
    private static final JsonNode WRONG = json("""
            [true, 0, -1, 1.5, 64, 2147483647, -2147483648, 9223372036854775807, 99999999999999999999, '', ' ', '7',
             '%%s {0} 🤖', '%s', [], [null], [[]], [{}], [1], {}, {x: null}, {'': {}}]""", "x".repeat(300));

    private static final String BLOCKS =
            "{blocks: [{op: 'mine', id: 'a'}, {op: 'loop', times: 2, body: [{op: 'forward', id: 'b'}]}]}";
    private static final String MINING = """
            {type: 'mining', seed: 's', turn: 2, visibility: 'unlisted', seats: [{player: 'me', program: %s}, {bot: 'greedy'}],
             mining: {rules: {turnSeconds: 0, blockBudget: 6, powerDowns: true}, firstSeat: 0, board: ['.?g', '...'],
                      chests: [{x: 1, y: 0, contents: 'mining_jam'}],
                      robots: [{x: 0, y: 0, facing: 'east', energy: 50, score: 5, effects: [{kind: 'mining_boost', movementsLeft: 2}]},
                               {x: 2, y: 1, facing: 'west'}]}}""".formatted(BLOCKS);
    private static final String ESCAPE = """
            {type: 'escape', seats: [{player: 'me', program: {source: 'n = n + a[0] move = x_dir'}}],
             escape: {rules: {width: 9, wrap: false, robotsPerLevel: 1, crashScoring: 'per_robot'}, level: 2, score: 3,
                      player: {x: 1, y: 1}, stairs: {x: 2, y: 1}, robots: [{x: 7, y: 7}], heaps: [{x: 5, y: 5}],
                      variables: {n: 1}, arrays: {a: '[1]'}, sensors: {level: 2}, operationsUsed: 5}}""";

    private final Random random = new Random(1);

    @Test
    void aGameIsRefusedOrCanBePlayedAndReplayed() {
        Stream.of(MINING, ESCAPE)
                .forEach(valid -> mutate(valid, body -> {
                    Answer created = host.send("POST", "/v1/games", body);
                    if (created.status() == 201 && created.text("/status").equals("active")) {
                        TestGame game = new TestGame(created.text("/id"));
                        game.advance(host, "{count: 2}").ok();
                        host.get(game.path() + "/turns").ok();
                    }
                    return created;
                }));
    }

    @Test
    void programs() {
        String draft = duel().draftPath(1, 0);
        mutate(BLOCKS, body -> host.send("PUT", draft, body));
        mutate("{move: 'east'}", body -> host.send("PUT", escape().programPath(1, 0), body));
        mutate("{source: 'move = east'}", body -> host.send("PUT", escape().programPath(1, 0), body));
    }

    @Test
    void checksAndSimulations() {
        mutate(
                "{type: 'mining', program: {source: 'mine'}, mining: {rules: {blockBudget: 2}}}",
                body -> host.send("POST", "/v1/programs/check", body));
        mutate(
                "{type: 'escape', seed: 's', turn: 2, count: 2, trace: true, programs: [{move: 'east'}], escape: {rules: {height: 9}}}",
                body -> host.send("POST", "/v1/simulations", body));
    }

    @Test
    void steps() {
        String state =
                host.post("/v1/steps", "{type: 'escape', items: [{seed: 's'}]}").text("/results/0/state");
        mutate("""
                {type: 'escape', items: [{state: '%s', programs: [{move: 'east'}]}, {seed: 's', rules: {width: 9}},
                                         {seed: 's', turn: 2, escape: {}}]}""".formatted(state), body -> host.send("POST", "/v1/steps", body));
    }

    @Test
    void evaluationsCandidatesAndEntries() {
        mutate("""
                {type: 'escape', seed: 's', games: 2, program: {source: 'move = east'}, baseline: {move: 'stay'},
                 escape: {rules: {width: 9, turnLimit: 5}}}""", body -> {
            Answer started = host.send("POST", "/v1/evaluations", body);
            if (started.status() == 202) {
                host.get(started.header("Location") + "?wait=60").has("{status: 'done'}");
            }
            return started;
        });
        mutate("""
                {type: 'mining', seed: 's', turn: 2, seat: 1, positions: true, candidates: [%s], reply: {source: 'mine'},
                 mining: {rules: {blockBudget: 6}}}""".formatted(BLOCKS), body -> host.send("POST", "/v1/candidates", body));
        mutate("{source: 'move = east'}", body -> host.send("PUT", "/v1/leaderboards/escape/entry", body));
    }

    @Test
    void registeringAdvancingAndResigning() {
        mutate("{name: 'Host'}", body -> ANYONE.send("POST", "/v1/players", body));
        mutate("{turn: 1, count: 2}", body -> host.send("POST", escape().path() + "/advance", body));
        mutate("{seat: 0}", body -> host.send("POST", escape().path() + "/resign", body));
    }

    private void mutate(String valid, Function<String, Answer> send) {
        JsonNode request = json(valid);
        send.apply(request.toString()).has("{}");
        members(request, JsonPointer.empty())
                .forEach(member -> wrongValues().forEach(value -> {
                    String body = replaced(request, member, value).toString();
                    assertThat(assertDoesNotThrow(() -> send.apply(body), body).status())
                            .as(body)
                            .isIn(200, 201, 202, 403, 409, 422);
                }));
    }

    private Stream<JsonNode> wrongValues() {
        return Stream.concat(
                Stream.of(NULL),
                random.ints(0, WRONG.size())
                        .distinct()
                        .limit(Math.min(TRIES_PER_MEMBER, WRONG.size()))
                        .mapToObj(WRONG::get));
    }

    private static Stream<JsonPointer> members(JsonNode request, JsonPointer parent) {
        JsonNode node = request.at(parent);
        Stream<JsonPointer> children = node.isArray()
                ? IntStream.range(0, node.size()).mapToObj(parent::appendIndex)
                : node.propertyStream().map(member -> parent.appendProperty(member.getKey()));
        return children.flatMap(child -> Stream.concat(Stream.of(child), members(request, child)));
    }

    private static JsonNode replaced(JsonNode request, JsonPointer member, JsonNode value) {
        JsonNode copy = request.deepCopy();
        if (copy.at(member.head()) instanceof ArrayNode list) {
            list.set(member.last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) copy.at(member.head())).set(member.last().getMatchingProperty(), value);
        }
        return copy;
    }
}
