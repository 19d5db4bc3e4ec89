package dev.botyard.http.replays;

import static dev.botyard.http.replays.ReplayFiles.download;
import static dev.botyard.http.replays.ReplayFiles.edited;
import static dev.botyard.http.replays.ReplayFiles.verify;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file that was changed after its download says where it first differs, or why it is no replay. */
@QuarkusTest
class ReplayEditsTest extends ApiTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /turns/1/seats/0/score   | 77            | 2 | /turns/1/seats/0/score
            /turns/1/seats/0/program | {blocks: []}  | 2 | /turns/1
            /turns/1/seats/0/program |               | 2 | /turns/1/seats/0/program
            /turns/1                 |               | 2 | /turns/1/turn
            /turns/2                 |               | 3 | /result
            /seed                    | 'other'       | 1 | /start
            /result/reason           | 'point_limit' | 3 | /result
            /result/winner           | 1             | 3 | /result
            """)
    void anEditedDuelDiffersInTheTurnOfTheEdit(String edit, String value, int turn, String pointer) {
        verify(stranger, edited(duelFile(), edit, value)).has("{valid: false, turn: %d, pointer: '%s'}", turn, pointer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /format                 | 2      | unknown_format
            /format                 | 1.0    | wrong_type
            /format                 | '1'    | wrong_type
            /format                 |        | required
            /turns/0/seats/0/score  | '0'    | wrong_type
            /turns/0/remarks        | 'good' | unknown_member
            """)
    void whatIsNoReplayIsRefusedAtItsFault(String edit, String value, String code) {
        verify(stranger, edited(duelFile(), edit, value)).invalidAt(edit).shows("{errors: [{code: '%s'}]}", code);
    }

    @Test
    void anEditedScriptThatFailsIsToldWhereAndWhy() {
        TestGame game = escape();
        game.submit(host, 1, 0, "move = 2 - 2").ok();
        game.resign(host).ok();
        JsonNode file = download(host, game).tree();

        Answer verdict = verify(host, edited(file, "/scripts/0", "'\\nmove = 2 \u2013 2'"))
                .has("{valid: false, turn: 1}");

        assertThat(verdict.text("/detail")).contains("Line 2: ", "\u2013");
        verify(host, edited(file, "/scripts/0", "'move = east'"))
                .has("{valid: false, turn: 1, pointer: '/turns/0/seats/0/program'}");
        verify(host, edited(file, "/scripts", null)).is("", "{valid: true}");
    }

    @Test
    void layoutLineEndsAndAByteOrderMarkDoNotMatter() {
        verify(stranger, "\uFEFF" + duelFile().toPrettyString().replace("\n", "\r\n"))
                .is("", "{valid: true}");
    }

    private JsonNode duelFile() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0, turnLimit: 3");
        for (int turn = 1; turn <= 3; turn++) {
            game.submit(host, turn, 0, "left").ok();
        }
        return download(stranger, game).tree();
    }
}
