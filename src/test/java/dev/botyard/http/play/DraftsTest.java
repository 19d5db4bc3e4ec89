package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DraftsTest extends ApiTest {
    @Test
    void aDraftIsReadBackAsItWasSent() {
        TestGame game = duel();
        String blocks = "{blocks: [{op: 'mine', id: 'a'}, {op: 'loop', times: 3, body: [{op: 'left', id: 'b'}]}]}";

        host.get(game.draftPath(1, 0)).is("", "{warnings: []}");
        host.put(game.draftPath(1, 0), blocks)
                .has("{cost: 2, warnings: [], saved: true}")
                .is("/program", blocks);
        host.get(game.draftPath(1, 0)).is("/program", blocks);
        game.draft(host, 1, 0, "Mine # gold").ok();
        host.get(game.draftPath(1, 0)).is("/program", "{source: 'Mine # gold'}");
    }

    @Test
    void theCurrentDraftFollowsTheTurnsAndIsItsOwnersAlone() {
        TestGame game = duel();
        String current = game.path() + "/drafts/0";
        String tag = game.draft(host, 1, 0, "mine").ok().header("ETag");

        Answer read = host.get(current).is("", "{turn: 1, program: {source: 'mine'}, cost: 1, warnings: []}");
        assertThat(read.header("ETag")).isEqualTo(tag);
        assertThat(guest.get(current).status()).isEqualTo(403);

        game.submit(host, 1, 0, "left").ok();
        game.submit(guest, 1, 1, "left").ok();
        host.get(current).is("", "{turn: 2, warnings: []}");
    }

    @Test
    void savingADraftMovesNothingThatCanBeSeen() {
        TestGame game = duel();
        JsonNode before = game.seenBy(guest).timeless();
        game.draft(host, 1, 0, "mine").ok();
        assertThat((Object) game.seenBy(guest).timeless()).isEqualTo(before);
    }

    @Test
    void aSaveOlderThanTheStoredOneIsIgnored() {
        String draft = duel().draftPath(1, 0);
        host.put(draft + "?revision=5", "{source: 'mine'}").has("{saved: true, revision: 5}");
        host.put(draft + "?revision=4", "{source: 'left'}")
                .has("{saved: false, revision: 5, program: {source: 'mine'}}");
        host.put(draft + "?revision=5", "{source: 'place'}").has("{saved: true}");
        host.put(draft, "{source: 'right'}").has("{saved: true}");
        host.put(draft + "?revision=4", "{source: 'left'}").has("{saved: false}");
        host.get(draft).has("{revision: 5, program: {source: 'right'}}");
    }

    @Test
    void aDuelClearsDraftsAndRevisionsForTheNextTurn() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0");
        host.put(game.draftPath(1, 0) + "?revision=9", "{source: 'mine'}").ok();
        game.advance(host).has("{seats: [{score: 20}, {}]}");

        host.get(game.draftPath(2, 0)).is("", "{warnings: []}");
        host.put(game.draftPath(2, 0) + "?revision=1", "{source: 'left'}").has("{saved: true}");
    }

    @Test
    void anInvalidProgramIsRefusedAndTheLastDraftStays() {
        TestGame game = duel();
        game.draft(host, 1, 0, "mine").ok();

        game.draft(host, 1, 0, "left\n  jump")
                .refused(422, "invalid_program")
                .shows("{errors: [{pointer: '/source', line: 2, column: 3}]}");
        host.put(game.draftPath(1, 0), "{blocks: [{op: 'loop', times: 11, id: 'b7'}]}")
                .refused(422, "invalid_program")
                .shows("{errors: [{pointer: '/blocks/0/times', blockId: 'b7'}]}");
        host.get(game.draftPath(1, 0)).has("{program: {source: 'mine'}}");
    }

    @Test
    void aDraftOverTheBudgetIsSavedWithAWarningAndPlaysTheBlocksThatFit() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0, blockBudget: 2");
        game.draft(host, 1, 0, "mine loop 2 { forward left } right")
                .has("{saved: true, cost: 4, warnings: [{code: 'over_budget'}]}");
        game.advance(host).has("{mining: {robots: [{x: 0, facing: 'east', score: 20}, {}]}}");
        game.turn(host, 1).is("/seats/0/program", "{blocks: [{op: 'mine'}]}");
    }

    @Test
    void aScriptsWarningsComeWithItsDraft() {
        escape().draft(host, 1, 0, "move = North")
                .has("{saved: true, warnings: [{line: 1, column: 8}]}")
                .lacks("/cost");
    }

    @Test
    void aSubmissionsConflictsApplyToDrafts() {
        mining("{player: 'me'}, {}", "").draft(host, 1, 0, "mine").refused(409, "game_not_started");
        TestGame game = duel();
        game.draft(host, 2, 0, "mine").refused(409, "turn_not_open");
        game.submit(host, 1, 0, "mine").ok();
        game.draft(host, 1, 0, "mine").refused(409, "already_submitted");
        game.submit(guest, 1, 1, "").ok();
        game.draft(host, 1, 0, "mine").refused(409, "turn_closed");
        host.get(game.draftPath(1, 0)).refused(409, "turn_closed");
        game.resign(guest).ok();
        game.draft(host, 2, 0, "mine").refused(409, "game_finished");
    }
}
