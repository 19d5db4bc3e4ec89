package dev.botyard.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IdempotencyKeyTest extends ApiTest {
    private static final String ESCAPE = "{type: 'escape'}";

    @Test
    void theSameRequestAgainGetsTheFirstAnswer() {
        Answer first = keyed(host).post("/v1/games", ESCAPE).expect(201);
        new TestGame(first.text("/id")).resign(host).ok();

        Answer again = keyed(host)
                .send("POST", "/v1/games", "{ \"type\" : \"escape\" }\n")
                .expect(201);

        assertThat(again.body()).isEqualTo(first.body());
        assertThat(again.header("Location")).isEqualTo(first.header("Location"));
        assertThat(host.items("/v1/games?player=me")).hasSize(1);
    }

    @Test
    void joiningAdvancingAndResigningHappenOnce() {
        TestGame game = mining("{}, {bot: 'idle'}", "turnSeconds: 0");
        for (String action : List.of("join", "advance", "resign")) {
            Supplier<String> request = () -> guest.with("Idempotency-Key", action)
                    .post(game.path() + "/" + action)
                    .ok()
                    .body();
            assertThat(request.get()).isEqualTo(request.get());
        }
        game.seenBy(guest).has("{status: 'finished', turn: 2}");
    }

    @Test
    void anotherRequestUnderTheKeyIsRefused() {
        TestGame game = escape();
        game.advance(keyed(host)).ok();

        game.advance(keyed(host), "{count: 2}").refused(422, "idempotency_key_reused");
        game.resign(keyed(host)).refused(422, "idempotency_key_reused");
        escape().advance(keyed(host)).refused(422, "idempotency_key_reused");
        game.seenBy(host).has("{status: 'active', turn: 2}");
    }

    @Test
    void aKeyBelongsToOnePlayer() {
        assertThat(keyed(host).create(ESCAPE)).isNotEqualTo(keyed(guest).create(ESCAPE));
    }

    @Test
    void aRefusedRequestDoesNotUseUpItsKey() {
        TestGame game = escape();
        game.advance(keyed(host), "{turn: 2}").expect(409);
        game.advance(keyed(host), "{turn: 1}").ok();
    }

    @Test
    void aKeyIsKeptForTwentyFourHours() {
        TestGame first = keyed(host).create(ESCAPE);
        ageKey("23 hours 59 minutes");
        assertThat(keyed(host).create(ESCAPE)).isEqualTo(first);
        ageKey("1 minute");
        TestGame second = keyed(host).create(ESCAPE);
        assertThat(second).isNotEqualTo(first).isEqualTo(keyed(host).create(ESCAPE));
    }

    @Test
    void twinsSentAtOnceMakeOneGame() {
        List<Answer> twins =
                atOnce(8, twin -> keyed(host).post("/v1/games", ESCAPE).expect(201));
        assertThat(twins).extracting(Answer::body).containsOnly(twins.get(0).body());
        assertThat(host.items("/v1/games?player=me")).hasSize(1);
    }

    @Test
    void twinsSentAtOnceAllGetTheAnswerThoughTheFirstEndedTheGame() {
        TestGame game = escape();
        game.draft(host, 1, 0, "n = n + 1").ok();
        List<Answer> twins = atOnce(
                8, twin -> game.advance(keyed(host), "{turn: 1, count: 300}").ok());
        assertThat(twins).extracting(Answer::body).containsOnly(twins.get(0).body());
    }

    @Test
    void aKeyHasAtMost255Characters() {
        host.with("Idempotency-Key", "k".repeat(255)).post("/v1/games", ESCAPE).expect(201);
        host.with("Idempotency-Key", "k".repeat(256))
                .post("/v1/games", ESCAPE)
                .expect(422)
                .shows("{errors: [{parameter: 'Idempotency-Key'}]}");
    }

    private static User keyed(User player) {
        return player.with("Idempotency-Key", "once");
    }

    private void ageKey(String interval) {
        database.value("""
                update receipt set expires_at = expires_at - ?::interval
                where player_id = (select id from player where public_id = ?::uuid) returning status""", interval, host.id());
    }
}
