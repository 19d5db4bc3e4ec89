package dev.botyard.service.play.lobby;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.service.play.NewGame.NewSeat;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Competitions;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What rated and contest games have in common. */
@QuarkusTest
class CompetitiveGamesTest extends ApiTest {
    private static final Duration PATIENCE = Duration.ofSeconds(40);

    @Inject
    Competitions competitions;

    @Test
    void aRatedGameStartsWithBothPlayersSeated() {
        TestGame game = competitions.rated(host, guest);
        game.seenBy(guest)
                .has("{status: 'active', rated: true, custom: false, yourSeats: [1]}")
                .lacks("/seed");
        guest.get("/v1/games?player=me").has("{items: [{id: '%s', rated: true}]}", game.id());
    }

    @Test
    void gamesOnOneBoardHaveSeedsOfTheirOwn() {
        Answer first = contest(Map.of()).resign(host).has("{rated: false}");
        Answer second = contest(Map.of()).resign(host).ok();
        assertThat((Object) first.at("/mining/board")).isEqualTo(second.at("/mining/board"));
        assertThat(first.text("/seed")).isNotIn(second.text("/seed"), "fixed");
    }

    @Test
    void nobodyMayAdvanceOrReferee() {
        TestGame untimed = contest(Map.of("turnSeconds", 0));
        untimed.advance(stranger).refused(409, "turn_open");
        untimed.resign(stranger).refused(403, "not_a_player");
        againstHouseBot().advance(host).refused(409, "turn_open");
    }

    @Test
    void aSeatThatMissesTwoTurnsRunningForfeits() {
        TestGame game = competitions.rated(host, guest);
        game.submit(guest, 1, 1, "left").ok();
        timeOut(game, 1).has("{status: 'active'}");
        game.draft(guest, 2, 1, "left").ok();

        timeOut(game, 2)
                .has("{seats: [{outcome: 'lost'}, {outcome: 'won'}]}")
                .is("/result", "{reason: 'forfeited', winner: 1}");
        game.turn(ANYONE, 2).has("{seats: [{origin: 'none'}, {origin: 'draft'}]}");
        awaitEnding(game, "forfeited");
    }

    @Test
    void evenAnEmptyDraftStartsTheCountAgain() {
        TestGame game = againstHouseBot();
        timeOut(game, 1);
        game.draft(host, 2, 0, "").ok();
        timeOut(game, 2);
        timeOut(game, 3).has("{status: 'active'}");
        timeOut(game, 4).is("/result", "{reason: 'forfeited', winner: 1}");
    }

    @Test
    void bothSeatsCanForfeitAndInTheLastTurnToo() {
        TestGame game = contest(Map.of("turnLimit", 2));
        timeOut(game, 1);
        timeOut(game, 2).has("{seats: [{outcome: 'lost'}, {outcome: 'lost'}]}").is("/result", "{reason: 'forfeited'}");
    }

    @Test
    void anOrdinaryGameKnowsNoForfeitAndTellsNobodyOfItsEnd() {
        TestGame game = duel("turnLimit: 3");
        timeOut(game, 1);
        timeOut(game, 2);
        timeOut(game, 3).is("/result", "{reason: 'turn_limit'}");
        assertThat(competitions.endingsOf(game)).isEmpty();
    }

    @Test
    void houseBotsPlayEachOtherWithoutWaitingForDeadlines() {
        awaitEnding(
                competitions.contest(host, Map.of("turnLimit", 3), NewSeat.ofBot("idle"), NewSeat.ofBot("idle")),
                "turn_limit");
    }

    @Test
    void anAbandonedGameIsToldOf() {
        TestGame game = contest(Map.of("turnSeconds", 0));
        database.pass("8 days", game);
        awaitEnding(game, "abandoned");
    }

    @Test
    void aSubmissionRepeatedAfterTheEndDoesNotTellOfItAgain() {
        TestGame game = contest(Map.of("turnLimit", 1));
        game.submit(host, 1, 0, "").ok();
        game.submit(guest, 1, 1, "").has("{status: 'finished'}");
        game.submit(guest, 1, 1, "").ok();
        assertThat(competitions.endingsOf(game)).containsExactly("turn_limit");
    }

    @Test
    void anEndingByAnOlderReleaseIsToldOfAfterwards() {
        TestGame game = competitions.rated(host, guest);
        database.value("""
                update game set status = 'FINISHED', finished_at = now(), end_reason = 'resigned', winner = 0,
                  deadline = null, expires_at = null, wake_at = null
                where public_id = ?::uuid returning id""", game.id());
        awaitEnding(game, "resigned");
        assertThat(database.rows("awaited_ending", game)).isZero();
    }

    /** The host against the guest, organised by the stranger. */
    private TestGame contest(Map<String, ?> rules) {
        return competitions.contest(stranger, rules, competitions.seat(host), competitions.seat(guest));
    }

    private TestGame againstHouseBot() {
        return competitions.contest(stranger, Map.of(), competitions.seat(host), NewSeat.ofBot("idle"));
    }

    private Answer timeOut(TestGame game, int turn) {
        database.pass("61 seconds", game);
        await().atMost(PATIENCE).until(() -> database.rows("move", game) == 2 * turn);
        return game.seenBy(ANYONE);
    }

    private void awaitEnding(TestGame game, String reason) {
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(competitions.endingsOf(game)).containsExactly(reason));
    }
}
