package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ListingTest extends ApiTest {
    @Test
    void gamesComeNewestFirstAndANewOneDoesNotShiftThePages() {
        List<String> ids =
                Stream.generate(this::escape).limit(4).map(TestGame::id).toList();
        String list = "/v1/games?limit=2&player=" + host.id();

        Answer first = ANYONE.get(list);
        escape();
        Answer last = ANYONE.get(list + "&cursor=" + first.text("/nextCursor")).lacks("/nextCursor");

        assertThat(first.each("/items", "id")).containsExactly(ids.get(3), ids.get(2));
        assertThat(last.each("/items", "id")).containsExactly(ids.get(1), ids.get(0));
    }

    @Test
    void filtersNarrowTheListTogether() {
        String waiting = mining("{player: 'me'}, {}", "").id();
        String active = duel().id();
        TestGame finished = escape();
        finished.resign(host).ok();

        assertThat(listed(host, "player=me&type=mining")).containsExactly(active, waiting);
        assertThat(listed(host, "player=me&status=finished")).containsExactly(finished.id());
        assertThat(listed(host, "player=me&type=MINING&status=Active")).containsExactly(active);
        assertThat(listed(host, "player=me&type=escape&status=waiting")).isEmpty();
        assertThat(listed(ANYONE, "player=" + guest.id())).containsExactly(active);
        assertThat(listed(ANYONE, "status=waiting&limit=1")).containsExactly(waiting);
        assertThat(listed(host, "player=me&type=&status=&unknown=1")).hasSize(3);
    }

    @Test
    void anUnlistedGameIsListedOnlyForItsOwnButSeenByWhoeverHasItsId() {
        TestGame game =
                host.create("{type: 'mining', visibility: 'unlisted', seats: [{}, {player: '%s'}]}", guest.id());

        assertThat(listed(host, "limit=1")).containsExactly(game.id());
        assertThat(listed(guest, "limit=1")).containsExactly(game.id());
        assertThat(listed(stranger, "limit=5")).doesNotContain(game.id());
        assertThat(listed(ANYONE, "player=" + guest.id())).isEmpty();
        game.seenBy(ANYONE).has("{visibility: 'unlisted'}");
    }

    @Test
    void aSummaryIsTheSnapshotWithoutItsPosition() {
        TestGame game = duel("turnSeconds: 600");
        JsonNode snapshot = game.submit(host, 1, 0, "mine").timeless();
        host.get("/v1/games?player=me").is("/items", "[%s]", Trees.without(snapshot, "mining", "expiresAt"));
    }

    @Test
    void aPlayerMayHaveNoGamesButMustExist() {
        stranger.get("/v1/games?player=me").is("", "{items: []}");
        ANYONE.get("/v1/games?player=" + UUID.randomUUID()).expect(422).shows("{errors: [{parameter: 'player'}]}");
        ANYONE.get("/v1/games?player=me").refused(401, "key_required");
    }

    @Test
    void aCursorBelongsToItsOwnList() {
        String cursor = ANYONE.get("/v1/game-types?limit=1").text("/nextCursor");
        ANYONE.get("/v1/games?cursor=" + cursor).expect(422).shows("{errors: [{parameter: 'cursor'}]}");
    }

    private static List<String> listed(User viewer, String query) {
        return viewer.get("/v1/games?" + query).each("/items", "id");
    }
}
