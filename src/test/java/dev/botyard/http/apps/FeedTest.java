package dev.botyard.http.apps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.service.apps.Feed;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FeedTest extends ApiTest {
    private static final String OWN = "app_id = (select id from player where public_id = ?::uuid)";

    @Inject
    Feed feed;

    @Inject
    DataSource source;

    private TestApp app;
    private User ada;
    private User bob;

    @BeforeEach
    void makeAnApp() {
        app = TestApp.create("");
        ada = app.player("ada");
        bob = app.player("bob");
    }

    @Test
    void aGameGivesItsStartAndItsEnd() {
        TestGame game = app.duel(ada, bob, "room: '7'");
        game.submit(ada, 1, 0, "mine").ok();
        game.advance(app.key(), "{count: 2}").ok();
        duel().resign(host).ok();

        app.feed().has("""
                {items: [
                  {type: 'game.started', game: {id: '%s', status: 'active', metadata: {room: '7'}}},
                  {type: 'game.finished', game: {metadata: {room: '7'}, result: {reason: 'turn_limit', winner: 0}, seats: [
                    {player: {id: '%s', name: 'User ada', externalId: 'ada'}, outcome: 'won'}, {score: 0, outcome: 'lost'}]}}]}""", game.id(), ada.id());
    }

    @Test
    void turnsAreToldOneByOneOnceTheAppAsks() {
        app.key().patch("/v1/apps/me", "{turnEvents: true}").has("{turnEvents: true}");
        TestGame game = app.duel(ada, bob, "");
        game.draft(ada, 1, 0, "mine").ok();

        int score = game.advance(app.key(), "{count: 2}").number("/seats/0/score");

        assertThat(score).isPositive();
        app.feed().has("""
                {items: [{type: 'game.started'}, {type: 'turn.finished', game: {turn: 1, seats: [{score: %d}, {}]}},
                  {type: 'turn.finished', game: {turn: 2}}, {type: 'game.finished'}]}""", score);
    }

    @Test
    void eachAppHearsOfTheGamesThatItsPlayersSitInAndSeesOnlyWhatIsItsOwn() {
        TestApp other = TestApp.create("");
        User cy = other.player("cy");
        TestGame game = app.duel(ada, cy, "room: '7'");
        other.feed().has("{items: []}");

        game.join(cy).ok();
        game.resign(cy).ok();

        other.feed()
                .has("{items: [{type: 'game.started'}, {game: {seats: [{}, {player: {externalId: 'cy'}}]}}]}")
                .is("/items/1/game/metadata", "{}")
                .lacks("/items/1/game/seats/0/player/externalId");
        app.feed().has("{items: [{type: 'game.started'}, {type: 'game.finished'}]}");
    }

    @Test
    void aGameThatAPlayerJoinedIsToldEvenIfItNeverStarts() {
        TestGame game = mining("{}, {}", "");
        game.join(ada).ok();

        game.resign(host).ok();

        app.feed().has("{items: [{type: 'game.finished', game: {id: '%s'}}]}", game.id());
    }

    @Test
    void everyKindOfEndingIsTold() {
        ada.create("{type: 'mining'}").resign(ada).ok();
        TestGame abandoned = app.duel(ada, bob, "");
        database.pass("8 days", abandoned);
        abandoned.submit(ada, 1, 0, "mine").refused(409, "game_finished");
        TestGame timed =
                ada.create("{type: 'mining', seats: [{player: 'me'}, {bot: 'idle'}], mining: {rules: {turnLimit: 1}}}");
        database.pass("1 hour", timed);

        await().untilAsserted(() -> assertThat(app.feed().at("/items").findValuesAsText("reason"))
                .containsExactly("cancelled", "abandoned", "turn_limit"));
    }

    @Test
    void aRefusedChangeLeavesNoEvent() {
        User once = app.key().with("Idempotency-Key", "k");
        String request = "{type: 'escape', seats: [{player: '" + ada.id() + "'}]}";

        List<Answer> twins = atOnce(4, number -> once.post("/v1/games", request));

        app.feed().has("{items: [{game: {id: '%s'}}]}", twins.get(0).text("/id"));
    }

    @Test
    void anEventThatCommitsLateIsNotSkipped() throws SQLException {
        app.duel(ada, bob, "");
        String cursor = app.feed().text("/nextCursor");
        try (Connection slow = source.getConnection();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute(
                    "insert into feed_event (app_id, type, created_at, game) select app_id, 'late', created_at, game from feed_event where "
                            + OWN.replace("?", "'" + app.id() + "'"));
            app.duel(ada, bob, "");

            cursor = app.key()
                    .get("/v1/feed?cursor=" + cursor)
                    .has("{items: [{type: 'game.started'}]}")
                    .text("/nextCursor");
            slow.commit();
        }

        cursor = app.key()
                .get("/v1/feed?cursor=" + cursor)
                .has("{items: [{type: 'late'}]}")
                .text("/nextCursor");
        app.key().get("/v1/feed?cursor=" + cursor).has("{items: [], nextCursor: '%s'}", cursor);
    }

    @Test
    void readersWhoRaceWithWritersEachSeeEveryEventOnceAndInOneOrder() {
        int games = 12;
        List<CompletableFuture<List<String>>> readers = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> follow(2 * games), task -> new Thread(task).start()))
                .limit(3)
                .toList();

        atOnce(games, number -> ada.create("{type: 'escape'}").resign(ada).ok());

        List<String> all = app.feed().each("/items", "id");
        assertThat(all).hasSize(2 * games).doesNotHaveDuplicates();
        readers.forEach(reader ->
                assertThat(reader.orTimeout(60, TimeUnit.SECONDS).join()).isEqualTo(all));
    }

    @Test
    void aCursorThatMissedEventsOrIsAnothersIsRefused() {
        String atStart = app.feed().has("{items: []}").text("/nextCursor");
        TestGame game = app.duel(ada, bob, "");
        String afterFirst = app.feed().text("/nextCursor");
        database.value(
                "update feed_event set created_at = now() - interval '169 hours' where " + OWN + " returning id",
                app.id());
        game.resign(ada).ok();

        feed.removeExpired();

        app.key().get("/v1/feed?cursor=" + atStart).refused(410, "cursor_expired");
        app.key().get("/v1/feed?cursor=" + afterFirst).has("{items: [{type: 'game.finished'}]}");
        String atEnd = app.feed().has("{items: [{type: 'game.finished'}]}").text("/nextCursor");
        TestApp.create("").key().get("/v1/feed?cursor=" + afterFirst).expect(422);
        database.value(
                "update app set last_position = 1 where " + OWN.replace("app_id", "player_id") + " returning 1",
                app.id());
        app.key().get("/v1/feed?cursor=" + atEnd).refused(409, "cursor_ahead");
    }

    private List<String> follow(int count) {
        List<String> seen = new ArrayList<>();
        for (String cursor = ""; seen.size() < count; ) {
            Answer page =
                    app.key().get("/v1/feed?wait=30&limit=5&cursor=" + cursor).ok();
            assertThat(page.at("/items")).isNotEmpty();
            seen.addAll(page.each("/items", "id"));
            cursor = page.text("/nextCursor");
        }
        return seen;
    }
}
