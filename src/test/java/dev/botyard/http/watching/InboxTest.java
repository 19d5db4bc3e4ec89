package dev.botyard.http.watching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

@QuarkusTest
class InboxTest extends ApiTest {
    private static final String INBOX = "/v1/players/me/inbox";

    @Inject
    ChangeNotifier notifier;

    @Test
    void aGameStaysUntilItsMoveIsMadeAndComesBackWithTheNextTurn() {
        TestGame game = duel();
        host.get(INBOX + "?wait=60").has("{total: 1, items: [{id: '%s', turn: 1, yourSeats: [0]}]}", game.id());
        game.draft(host, 1, 0, "mine").ok();
        host.get(INBOX).has("{total: 1}");
        game.submit(host, 1, 0, "mine").ok();

        CompletableFuture<Answer> next = held(host, "");
        game.submit(guest, 1, 1, "").ok();

        next.join().has("{items: [{turn: 2}]}");
        stranger.get(INBOX + "?wait=1").has("{total: 0, items: []}");
    }

    @Test
    void anInvitationWakesTheGuestAndTheirJoiningWakesTheHost() {
        CompletableFuture<Answer> invited = held(guest, "");
        TestGame game = mining("{player: 'me'}, {player: '" + guest.id() + "'}", "");
        invited.join().has("{items: [{id: '%s', status: 'waiting', yourSeats: []}]}", game.id());

        CompletableFuture<Answer> begun = held(host, "");
        game.join(guest).ok();

        begun.join().has("{items: [{status: 'active'}]}");
    }

    @Test
    void aPlayerIsHintedAtWhenATurnOpensSoThatNoSweepIsNeeded() {
        Topic topic = Topic.player(
                Long.parseLong(database.value("select id from player where public_id = ?::uuid", guest.id())));
        AtomicInteger hinted = new AtomicInteger();
        notifier.onHint(any -> hinted.addAndGet(any.equals(topic) ? 1 : 0));

        TestGame game = mining("{player: 'me'}, {player: '" + guest.id() + "'}", "turnSeconds: 0");
        assertThat(hinted).hasValue(1);
        game.join(guest).ok();
        game.submit(host, 1, 0, "").ok();
        assertThat(hinted).hasValue(2);
        game.submit(guest, 1, 1, "").ok();
        assertThat(hinted).hasValue(3);
    }

    @Test
    void aMarkLetsABotLeaveAGameAlone() {
        TestGame ignored = escape();
        CompletableFuture<Answer> other =
                held(host, "&afterMark=" + host.get(INBOX).text("/mark"));

        ignored.advance(host).ok();

        other.join().has("{items: [{turn: 2}]}");
    }

    @Test
    void theNearestDeadlineComesFirstAndATypeCanBeChosen() {
        TestGame soon = duel("turnSeconds: 600");
        TestGame later = duel("turnSeconds: 6000");
        TestGame untimed = escape();

        assertThat(host.get(INBOX).each("/items", "id")).containsExactly(soon.id(), later.id(), untimed.id());
        host.get(INBOX + "?limit=1").has("{total: 3, items: [{id: '%s'}]}", soon.id());
        host.get(INBOX + "?type=escape").has("{total: 1, items: [{id: '%s'}]}", untimed.id());
        host.get(INBOX + "?type=chess").refused(422, "invalid_request");
        host.get(INBOX + "?wait=61").refused(422, "invalid_request");
    }

    @Test
    void aFinishedGameLeavesTheInboxAndItsIndex() {
        TestGame game = escape();
        game.resign(host).ok();

        host.get(INBOX).has("{total: 0}");

        assertThat(database.value(
                        "select in_play from seat join game on id = game_id where public_id = ?::uuid", game.id()))
                .isEqualTo("f");
    }

    private static CompletableFuture<Answer> held(User player, String query) {
        CompletableFuture<Answer> answer = inBackground(() -> player.get(INBOX + "?wait=60" + query));
        await().during(Duration.ofMillis(300)).until(() -> !answer.isDone());
        return answer;
    }
}
