package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class EditorStateTest extends ApiTest {
    private static final String STORED = "select count(editor_state) + count(editor_state_bytes)"
            + " from seat join game on id = game_id where public_id = ?::uuid";

    @Test
    void onlyItsOwnerReadsItBack() {
        TestGame game = duel();
        String state = "hush \"é\" \\ 🤖\r\n<xml/>";
        host.send("PUT", game.draftPath(1, 0), "{\"source\": \"mine\", \"editorState\": " + new TextNode(state) + "}")
                .has("{saved: true, program: {source: 'mine'}}")
                .lacks("/errors");
        assertThat(host.get(game.draftPath(1, 0)).text("/editorState")).isEqualTo(state);
        guest.get(game.draftPath(1, 0)).refused(403, "not_your_seat");
        guest.put(game.draftPath(1, 0), "{editorState: 'x'}").refused(403, "not_your_seat");
        guest.get(game.draftPath(1, 1)).lacks("/editorState");
        assertThat(game.seenBy(host).body()).doesNotContain("hush");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "source: 'jump',"                      | /source
            "blocks: [{op: 'loop', times: 11}],"   | /blocks/0/times
            "blocks: [{op: 'loop', times: 2.5}],"  | /blocks/0/times
            "move: 'east',"                        | /move
            ""                                     | ""
            """)
    void itIsSavedBesideAnInvalidProgramAndTheLastValidOneIsPlayed(String program, String pointer) {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0");
        game.draft(host, 1, 0, "mine").ok();
        host.put(game.draftPath(1, 0), "{%s editorState: 'loose'}", program)
                .has("{saved: true, program: {source: 'mine'}, cost: 1, errors: [{pointer: '%s'}]}", pointer);
        host.put(game.draftPath(1, 0), "{%s editorState: null}", program).refused(422, "invalid_program");
        host.get(game.draftPath(1, 0)).has("{editorState: 'loose'}").lacks("/errors");
        game.advance(host).has("{seats: [{score: 20}, {}]}");
    }

    @Test
    void aScriptThatDoesNotCompileKeepsItsStateAcrossTurns() {
        TestGame game = escape();
        game.draft(host, 1, 0, "move = east").ok();
        host.put(game.draftPath(1, 0), "{source: 'move = (', editorState: 's'}").has("{errors: [{line: 1}]}");
        game.advance(host).has("{escape: {player: {x: 2}}}");
        host.get(game.draftPath(2, 0)).has("{editorState: 's', program: {source: 'move = east'}}");
    }

    @Test
    void itGoesWithTheTurnOfADuelAndWithASaveThatLacksIt() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0");
        host.put(game.draftPath(1, 0), "{editorState: 'a'}").lacks("/program");
        game.submit(host, 1, 0, "left").ok();
        host.get(game.draftPath(2, 0)).is("", "{warnings: []}");
        assertThat(database.value(STORED, game.id())).isEqualTo("0");

        host.put(game.draftPath(1, 0), "{editorState: 'late'}").refused(409, "turn_closed");
        host.put(game.draftPath(2, 0), "{editorState: ''}").has("{editorState: ''}");
        game.draft(host, 2, 0, "left").lacks("/editorState");
        assertThat(database.value(STORED, game.id())).isEqualTo("0");
    }

    @Test
    void itGoesWithTheAccount() {
        TestGame game = duel();
        host.put(game.draftPath(1, 0), "{editorState: 'a'}").ok();
        assertThat(database.value(STORED, game.id())).isEqualTo("2");
        host.delete("/v1/players/me").expect(204);
        assertThat(database.value(STORED, game.id())).isEqualTo("0");
    }

    @Test
    void itObeysRevisionsAndConditions() {
        String draft = duel().draftPath(1, 0);
        String first = host.put(draft + "?revision=5", "{editorState: 'a'}").header("ETag");
        host.put(draft + "?revision=4", "{source: 'mine', editorState: 'old'}")
                .has("{saved: false, revision: 5, editorState: 'a'}")
                .lacks("/program");
        host.with("If-None-Match", first).get(draft).expect(304);
        host.with("If-None-Match", "*").put(draft, "{editorState: 'b'}").expect(412);
        String second = host.with("If-Match", first)
                .put(draft, "{editorState: 'b'}")
                .ok()
                .header("ETag");
        host.with("If-Match", first).put(draft, "{editorState: 'c'}").expect(412);
        assertThat(host.get(draft).has("{editorState: 'b'}").header("ETag"))
                .isEqualTo(second)
                .isNotEqualTo(first);
    }

    @Test
    void itIsTextOfAtMost64KibInADraft() {
        TestGame game = duel();
        String draft = game.draftPath(1, 0);
        String full = "é".repeat(32 * 1024);
        host.put(draft, "{editorState: '%s'}", full).ok();
        host.put(draft, "{editorState: '%sx'}", full).invalidAt("/editorState");
        host.put(draft, "{editorState: {x: 1}}").invalidAt("/editorState");
        host.send("PUT", draft, "{\"editorState\": \"\\u0000\"}").invalidAt("/editorState");
        host.put(draft, "{sauce: 'mine', editorState: 'a'}").invalidAt("/sauce");
        host.put(game.programPath(1, 0), "{source: 'mine', editorState: 'a'}").invalidAt("/editorState");
        assertThat(host.get(draft).text("/editorState")).isEqualTo(full);
    }
}
