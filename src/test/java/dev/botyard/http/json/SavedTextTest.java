package dev.botyard.http.json;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same words give the same result however an editor saved them. */
@QuarkusTest
class SavedTextTest extends ApiTest {
    enum Saved {
        PLAIN("UTF-8", "", text -> text),
        UTF_8_WITH_MARK("UTF-8", "", text -> "\uFEFF" + text),
        CRLF("UTF-8", "", text -> text.replace("\n", "\r\n")),
        CR("UTF-8", "", text -> text.replace("\n", "\r")),
        TABS("UTF-8", "", text -> text.replace("\n ", "\n\t")),
        NO_BREAK_SPACES("UTF-8", "", text -> text.replace(" ", "\u00a0")),
        UTF_16_LITTLE("UTF-16LE", "", text -> "\uFEFF" + text.replace("\n", "\r\n")),
        UTF_16_BIG("UTF-16BE", "", text -> "\uFEFF" + text),
        UTF_16_DECLARED("UTF-16LE", "; charset=utf-16le", text -> text),
        WINDOWS("windows-1252", "", text -> text.replace(" ", "\u00a0")),
        WINDOWS_DECLARED("windows-1252", ";Charset=\"Windows-1252\"", text -> text);

        private final Charset charset;
        private final String parameters;
        private final UnaryOperator<String> edit;

        Saved(String charset, String parameters, UnaryOperator<String> edit) {
            this.charset = Charset.forName(charset);
            this.parameters = parameters;
            this.edit = edit;
        }

        Answer send(User user, String method, String path, String type, String text) {
            return user.send(method, path, type + parameters, edit.apply(text).getBytes(charset));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aScriptPlaysAlike(Saved saved) {
        TestGame game = escape();
        saved.send(
                        host,
                        "PUT",
                        game.programPath(1, 0),
                        "text/plain",
                        "# café’s €\nif x_dir is east {\n n = -7 % 3\n move = south\n}\n")
                .has("{escape: {player: {x: 1, y: 2}, variables: {n: 2}}}");
        assertThat(host.get(game.programPath(1, 0)).text("/program/source"))
                .startsWith("#")
                .contains("café’s", "€");
    }

    @ParameterizedTest
    @EnumSource
    void blocksAsTextPlayAlike(Saved saved) {
        saved.send(
                        host,
                        "PUT",
                        mining("{player: 'me'}, {bot: 'idle'}", "").programPath(1, 0),
                        "text/plain",
                        "# déjà vu\nmine\nloop 2 {\n forward\n}")
                .has("{mining: {robots: [{x: 2, score: 20}, {}]}}");
    }

    @ParameterizedTest
    @EnumSource
    void anErrorIsAtTheSameLineAndColumn(Saved saved) {
        saved.send(host, "PUT", escape().draftPath(1, 0), "text/plain", "# é\nif 1 {\n move = go()\n}")
                .refused(422, "invalid_program")
                .shows("{errors: [{line: 3, column: 9}]}");
        saved.send(
                        host,
                        "PUT",
                        mining("{player: 'me'}, {bot: 'idle'}", "").draftPath(1, 0),
                        "text/plain",
                        "# é\nmine\n left jump")
                .refused(422, "invalid_program")
                .shows("{errors: [{line: 3, column: 7}]}");
    }

    @ParameterizedTest
    @EnumSource
    void aJsonRequestIsReadAlike(Saved saved) {
        saved.send(ANYONE, "POST", "/v1/players", "application/json", "{\n \"name\": \"Zoë’s\"\n}\n")
                .has("{name: 'Zoë’s'}");
    }

    @Test
    void aMarkAndLineEndsInsideAJsonStringAreAcceptedToo() {
        escape().submit(host, 1, 0, "\uFEFF# note\r\nmove\u00a0= east\r\n").has("{escape: {player: {x: 2}}}");
        duel().draft(host, 1, 0, "\uFEFF# note\rmine\u00a0left").has("{cost: 2}");
    }

    @Test
    void anEmptyFileIsTheEmptyProgram() {
        Wire.send(host, "PUT", duel().draftPath(1, 0), "", "Content-Type: text/plain", "Content-Length: 0")
                .has("{cost: 0}");
    }

    @Test
    void textThatCannotBeReadSaysWhy() {
        String draft = escape().draftPath(1, 0);
        host.send("PUT", draft, "text/plain; charset=utf-8", "# é".getBytes(ISO_8859_1))
                .refused(400, "bad_encoding");
        host.send("PUT", draft, "text/plain; charset=runes", new byte[] {'#'}).refused(415, "unsupported_media_type");
        assertThat(host.send("PUT", draft, "text/plain", "move = east".getBytes(UTF_16LE))
                        .invalidAt("/source")
                        .text("/detail"))
                .contains("UTF-16");
    }
}
