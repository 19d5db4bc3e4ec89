package dev.botyard.http.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.platform.waiting.Topic;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MatchmakingTest extends ApiTest {
    private static final String QUEUE = "/v1/matchmaking";
    private static final String OWNED = " where player_id = (select id from player where public_id = ?::uuid)";

    @Inject
    Waiting waiters;

    @BeforeEach
    void emptyTheQueue() {
        database.value("with gone as (delete from ticket returning 1) select count(*) from gone");
    }

    @Test
    void twoCallersShareARatedGameUntilItIsOver() {
        ask(host).expect(202).shows("{type: 'mining', status: 'waiting'}");
        ask(host).expect(202);

        Answer paired = ask(guest)
                .has("{status: 'active', rated: true, yourSeats: [1], seats: [{player: {id: '%s'}}, {}]}", host.id())
                .lacks("/seed");
        TestGame game = new TestGame(paired.text("/id"));
        assertThat(paired.header("Location")).isEqualTo(game.path());
        ask(stranger).expect(202);
        age(host, "1 hour");
        ask(host, 60).has("{id: '%s', yourSeats: [0]}", game.id());

        game.resign(host).ok();
        withdraw(stranger).expect(204);
        ask(host).expect(202);
    }

    @Test
    void aWaitingRequestIsAnsweredWhenAnOpponentComes() {
        CompletableFuture<Answer> waiting = waitInQueue(host);
        String game = ask(guest).ok().text("/id");
        waiting.join().has("{id: '%s'}", game);
    }

    @Test
    void theTicketOutlivesItsWaitByThirtySeconds() {
        Answer ticket = ask(host, 1).expect(202);
        assertThat(Duration.between(ticket.time("/createdAt"), ticket.time("/expiresAt")))
                .isBetween(Duration.ofSeconds(31), Duration.ofSeconds(60));
    }

    @Test
    void aLapsedTicketIsNotPairedAndItsWaitStartsAgain() {
        Answer first = ask(host).expect(202);
        age(host, "30 seconds");
        ask(guest).expect(202);
        withdraw(guest).expect(204);
        assertThat(ask(host).expect(202).time("/createdAt")).isAfter(first.time("/createdAt"));
    }

    @Test
    void aTicketDoesNotLapseWhileItsRequestWaits() {
        CompletableFuture<Answer> waiting = waitInQueue(host);
        age(host, "30 seconds");
        eventually(() -> database.value("select expires_at > now() from ticket" + OWNED, host.id())
                .equals("t"));
        ask(guest).ok();
        waiting.join().ok();
    }

    @Test
    void aPlayerWhoMustBePresentIsPairedOnlyByAskingAgain() {
        String whilePresent = "{type: 'mining', whilePresent: true}";
        host.post(QUEUE, whilePresent).expect(202);

        ask(guest).expect(202);
        ask(guest).expect(202);

        String game = host.post(QUEUE, whilePresent).ok().text("/id");
        ask(guest).has("{id: '%s'}", game);
    }

    @Test
    void theLatestRequestSaysWhetherItsPlayerMustBePresent() {
        host.post(QUEUE, "{type: 'mining', whilePresent: true}").expect(202);
        ask(host).expect(202);
        ask(guest).ok();
    }

    @Test
    void withdrawingReleasesTheWaiterAndLeavesNobodyToPair() {
        withdraw(host).expect(204);
        CompletableFuture<Answer> waiting = waitInQueue(host);

        withdraw(host).expect(204);

        waiting.join().expect(202).is("", "{type: 'mining', status: 'withdrawn', seats: []}");
        ask(guest).expect(202);
    }

    @Test
    void itIsTooLateToWithdrawOncePaired() {
        ask(host).expect(202);
        String game = ask(guest).ok().text("/id");
        assertThat(withdraw(host).refused(409, "already_paired").text("/detail"))
                .contains(game);
        ask(host).has("{id: '%s'}", game);

        new TestGame(game).resign(host).ok();
        withdraw(host).expect(204);
    }

    @Test
    void theNearestRatingIsChosenAndTheWindowWidensWhileBothMerelyWait() {
        User far = User.register("Far");
        rate(far, 9000);
        rate(host, 20_000);
        rate(guest, 1560);
        CompletableFuture<Answer> waiting = waitInQueue(far);
        ask(host).expect(202);
        ask(guest).expect(202);

        ask(stranger).has("{seats: [{player: {id: '%s'}}, {}]}", guest.id());

        database.value(
                "update ticket set created_at = now() - interval '220 seconds'" + OWNED + " returning id", far.id());
        waiting.join().has("{seats: [{}, {player: {id: '%s'}}]}", host.id());
    }

    @Test
    void aDeletedAccountLeavesTheQueueOrLosesItsGame() {
        CompletableFuture<Answer> waiting = waitInQueue(stranger);
        stranger.send("DELETE", "/v1/players/me", null, null).expect(204);
        waiting.join().expect(202).shows("{status: 'withdrawn'}");

        ask(host).expect(202);
        ask(guest).ok();
        host.send("DELETE", "/v1/players/me", null, null).expect(204);
        guest.get("/v1/leaderboards/mining/me").has("{score: 1662.31, wins: 1}");
    }

    @Test
    void aBlockedPlayerIsNotPaired() {
        ask(host).expect(202);
        database.value("update player set blocked_at = now() where public_id = ?::uuid returning id", host.id());
        ask(guest).expect(202);
    }

    @Test
    void aCrowdInWhichEachAsksTwiceAtOnceGetsOneGameEach() {
        List<User> crowd = IntStream.range(0, 8)
                .mapToObj(number -> User.register("Player " + number))
                .toList();

        List<Answer> answers = atOnce(16, number -> ask(crowd.get(number / 2), 35));

        assertThat(answers.stream()
                        .collect(Collectors.groupingBy(answer -> answer.ok().text("/id"), Collectors.counting())))
                .hasSize(4)
                .allSatisfy((game, askers) -> assertThat(askers).isEqualTo(4));
        crowd.forEach(player -> assertThat(player.get("/v1/games?player=me").each("/items", "id"))
                .hasSize(1));
    }

    @Test
    void aWithdrawalThatRacesAPairingEitherWinsOrIsRefused() {
        for (int round = 0; round < 8; round++) {
            User leaver = User.register("Leaver");
            User comer = User.register("Comer");
            ask(leaver).expect(202);

            List<Answer> answers = atOnce(2, number -> number == 0 ? withdraw(leaver) : ask(comer));

            assertThat(answers.stream().map(Answer::status).toList()).isIn(List.of(204, 202), List.of(409, 200));
            withdraw(comer);
        }
    }

    @Test
    void aServerWithNoRoomToWaitStillTellsEachPlayerWhatBecameOfTheirTicket() {
        List<CompletableFuture<?>> crowd = new ArrayList<>();
        try {
            while (waiters.count() < waiters.capacity()) {
                crowd.add(waiters.until(Topic.of("test", crowd.size()), Duration.ofMinutes(1), Optional::empty));
            }

            ask(host, 60).expect(202).shows("{status: 'waiting'}");
            String game = ask(guest, 60).ok().text("/id");
            ask(host, 60).has("{id: '%s'}", game);
        } finally {
            crowd.forEach(waiter -> waiter.cancel(false));
        }
    }

    @Test
    void anIdempotencyKeyGetsItsFirstAnswerAndTakesNoNewTicket() {
        User keyed = host.with("Idempotency-Key", "first");
        ask(guest).expect(202);
        Answer first = ask(keyed, 5).ok();
        new TestGame(first.text("/id")).resign(host).ok();

        assertThat(ask(keyed).ok().body()).isEqualTo(first.body());
        ask(stranger).expect(202);
        keyed.post("/v1/games", "{type: 'mining'}").refused(422, "idempotency_key_reused");
    }

    @Test
    void aRefusedRequestTakesNoTicket() {
        assertThat(host.post(QUEUE, "{type: 'escape'}").invalidAt("/type").text("/detail"))
                .contains("one player");
        host.post(QUEUE, "{type: 'chess'}").invalidAt("/type");
        host.post(QUEUE).invalidAt("/type");
        ask(host, 61).expect(422);
        User keyed = host.with("Idempotency-Key", "used");
        keyed.create("{type: 'mining'}");
        ask(keyed).refused(422, "idempotency_key_reused");

        guest.post(QUEUE, "{type: 'MINING'}").expect(202);
    }

    private static Answer ask(User player) {
        return player.post(QUEUE, "{type: 'mining'}");
    }

    private static Answer ask(User player, int wait) {
        return player.post(QUEUE + "?wait=" + wait, "{type: 'mining'}");
    }

    private static Answer withdraw(User player) {
        return player.send("DELETE", QUEUE, null, null);
    }

    private CompletableFuture<Answer> waitInQueue(User player) {
        CompletableFuture<Answer> waiting = inBackground(() -> ask(player, 60));
        eventually(() -> database.value("select count(*) from ticket" + OWNED, player.id())
                .equals("1"));
        return waiting;
    }

    private void age(User player, String interval) {
        database.value(
                "update ticket set expires_at = expires_at - ?::interval" + OWNED + " returning id",
                interval,
                player.id());
    }

    private void rate(User player, int rating) {
        database.value("""
                insert into rating (player_id, rating, deviation, volatility)
                select id, ?::float8, 50, 0.06 from player where public_id = ?::uuid returning 1""", String.valueOf(rating), player.id());
    }

    private static void eventually(Callable<Boolean> condition) {
        await().atMost(Duration.ofSeconds(30)).until(condition);
    }
}
