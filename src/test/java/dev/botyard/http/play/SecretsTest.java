package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SecretsTest extends ApiTest {
    @Test
    void onlyASeatsOwnerReachesItsDraftAndSubmission() {
        TestGame game = duel();
        game.submit(guest, 1, 1, "left").ok();
        for (String path : List.of(game.draftPath(1, 1), game.programPath(1, 1))) {
            ANYONE.get(path).expect(401);
            for (User other : List.of(host, stranger)) {
                other.get(path).expect(403);
                other.put(path, "{source: 'left'}").expect(403);
            }
        }
    }

    @Test
    void aProgramIsSecretUntilItsTurnHasRun() {
        TestGame game = duel();
        host.put(game.draftPath(1, 0), "{blocks: [{op: 'left', id: 'hush-draft'}]}")
                .ok();
        host.put(game.programPath(1, 0), "{blocks: [{op: 'mine', id: 'hush-submission'}]}")
                .ok();
        assertThat(allSeenBy(guest, game)).doesNotContain("hush");

        game.submit(guest, 1, 1, "").ok();

        assertThat(allSeenBy(guest, game)).contains("hush-submission").doesNotContain("hush-draft");
    }

    @Test
    void aScriptItsVariablesAndItsErrorStaySecretAfterTheEnd() {
        TestGame game =
                host.create("{type: 'escape', seats: [{}], escape: {%s, variables: {hushGiven: 1}}}", EMPTY_FLOOR);
        game.join(guest).ok();
        game.submit(guest, 1, 0, "hushNumber = 1 hushArray = [2] move = east").ok();
        game.draft(guest, 2, 0, "hushNumber[0] = 1").ok();

        game.advance(host).is("/result", "{reason: 'script_error'}").lacks("/escape/variables", "/escape/arrays");

        game.seenBy(guest)
                .has("{result: {error: {line: 1}}, escape: {variables: {hushGiven: 1}, arrays: {hushArray: '[2]'}}}");
        assertThat(allSeenBy(guest, game)).contains("hushNumber = 1");
        for (User other : List.of(host, stranger, ANYONE)) {
            assertThat(allSeenBy(other, game))
                    .contains("\"east\"")
                    .doesNotContain("hush", "\"error\"", "variables", "arrays", "source");
        }
        guest.get("/v1/games?player=me").is("/items/0/result", "{reason: 'script_error'}");
    }

    @Test
    void theSeedAndChestContentsAreSecretFromEveryoneWhileTheGameRuns() {
        TestGame game = host.create("""
                {type: 'mining', seed: 'hush', seats: [{player: 'me'}, {bot: 'idle'}],
                 mining: {board: ['.?.'], chests: [{x: 1, y: 0, contents: 'battery_leak'}],
                          robots: [{x: 0, y: 0, facing: 'east'}, {x: 2, y: 0, facing: 'west'}]}}""");
        game.submit(host, 1, 0, "left").lacks("/seed");

        assertThat(allSeenBy(host, game)).doesNotContain("hush", "battery_leak", "chests");
        game.resign(host).has("{seed: 'hush'}");
        game.seenBy(ANYONE).has("{seed: 'hush'}");
    }

    @Test
    void aSeedThatTheServerMadeRebuildsTheGameOnceItIsShown() {
        Answer over = host.create("{type: 'mining'}").resign(host);
        host.post("/v1/games", "{type: 'mining', seed: %s}", over.at("/seed")).is("/mining", "%s", over.at("/mining"));
    }

    private static String allSeenBy(User viewer, TestGame game) {
        Answer newest = viewer.get("/v1/games?limit=1").has("{items: [{id: '%s'}]}", game.id());
        return newest.body()
                + Stream.of("", "?afterVersion=0&wait=1", "/turns", "/turns/0", "/turns/1", "/turns/2")
                        .map(part -> viewer.get(game.path() + part).body())
                        .collect(Collectors.joining());
    }
}
