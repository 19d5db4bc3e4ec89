package dev.botyard.http.leaderboards;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Competitions;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shape that all leaderboards share, on the mining one. */
@QuarkusTest
class LeaderboardTest extends ApiTest {
    private static final String BOARD = "/v1/leaderboards/mining";

    @Inject
    Competitions competitions;

    @BeforeEach
    void emptyTheBoard() {
        database.value("with gone as (delete from rating returning 1) select count(*) from gone");
    }

    @Test
    void anEmptyBoardIsAnEmptyList() {
        ANYONE.get(BOARD).ok().is("", "{items: []}");
    }

    @Test
    void tiesShareARankOnWhicheverPagesTheyFall() {
        List<User> players = IntStream.range(0, 6)
                .mapToObj(number -> User.register("Player " + number))
                .toList();
        for (int pair = 0; pair < 3; pair++) {
            beat(players.get(pair + 3), players.get(pair));
        }
        beat(players.get(5), host);

        for (int limit : List.of(1, 2, 3, 7)) {
            List<JsonNode> rows = ANYONE.items(BOARD + "?limit=" + limit);
            assertThat(rows).extracting(row -> row.get("rank").intValue()).containsExactly(1, 2, 2, 4, 5, 5, 5);
            assertThat(rows)
                    .extracting(row -> row.at("/player/name").asText())
                    .containsExactly("Player 5", "Player 3", "Player 4", "Host", "Player 0", "Player 1", "Player 2");
        }
        players.get(4).get(BOARD + "/me").has("{rank: 2}");
        players.get(2).get(BOARD + "/me").has("{rank: 5}");
    }

    @Test
    void provisionalPlayersFollowTheOthersWhateverTheirScore() {
        beat(host, guest);
        database.value("update rating set deviation = 50 where losses = 1 returning 1");
        beat(stranger, guest);

        Answer board = ANYONE.get(BOARD)
                .has(
                        "{items: [{rank: 1, player: {id: '%s'}, provisional: false}, %2$s, %2$s]}",
                        guest.id(), "{provisional: true}");
        assertThat(board.number("/items/0/score")).isLessThan(board.number("/items/2/score"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"blocked_at", "deleted_at"})
    void aClosedAccountHoldsNoRank(String closedAt) {
        beat(host, guest);
        database.value("update player set " + closedAt + " = now() where public_id = ?::uuid returning id", host.id());

        ANYONE.get(BOARD).has("{items: [{rank: 1, player: {id: '%s'}}]}", guest.id());
        guest.get(BOARD + "/me").has("{rank: 1}");
    }

    @Test
    void aCursorOfAnotherListIsRefused() {
        duel();
        duel();
        String ofGames = ANYONE.get("/v1/games?limit=1").text("/nextCursor");
        for (String cursor : List.of(ofGames, "x", "bWluaW5nOjE", "bWluaW5nOjE6MjozOg")) {
            ANYONE.get(BOARD + "?cursor=" + cursor).expect(422).shows("{errors: [{code: 'bad_cursor'}]}");
        }
    }

    private void beat(User winner, User loser) {
        competitions.rated(winner, loser).resign(loser).ok();
    }
}
