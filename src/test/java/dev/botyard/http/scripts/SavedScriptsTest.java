package dev.botyard.http.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SavedScriptsTest extends ApiTest {
    private static final String SCRIPTS = "/v1/players/me/scripts";
    private static final String MINE = SCRIPTS + "/mine";
    private static final String FAILED = "precondition_failed";

    @Test
    void anyTextComesBackAsItWasSaved() {
        for (String text : List.of("", "move = = {", "# Zoë 🤖\r\n\tx = '; drop table player; --\n\n")) {
            Answer saved = saveText(host, MINE, text);

            Answer read = host.get(MINE).has("{name: 'mine', bytes: %d}", text.getBytes(UTF_8).length);
            assertThat(read.text("/source")).isEqualTo(text);
            assertThat(read.header("ETag")).isEqualTo(saved.header("ETag"));
            host.with("If-None-Match", saved.header("ETag")).get(MINE).expect(304);
        }
    }

    @Test
    void aSaveReplacesTheNoteToo() {
        host.put(MINE, "{source: 'a', note: 'mean 60'}").expect(201);
        host.get(MINE).has("{source: 'a', note: 'mean 60'}");

        host.put(MINE, "{source: 'b'}").ok().lacks("/note");
    }

    @Test
    void aStaleTagNeitherReplacesNorDeletes() {
        String first = saveText(host.with("If-None-Match", "*"), MINE, "a").header("ETag");
        saveText(host.with("If-None-Match", "*"), MINE, "b").refused(412, FAILED);
        String second = saveText(host.with("If-Match", first), MINE, "b").ok().header("ETag");

        saveText(host.with("If-Match", first), MINE, "c").refused(412, FAILED);
        host.with("If-Match", first).delete(MINE).refused(412, FAILED);
        host.get(MINE).has("{source: 'b'}");

        host.with("If-Match", second).delete(MINE).expect(204);
        host.get(MINE).refused(404, "script_not_found");
        saveText(host.with("If-Match", second), MINE, "b").refused(412, FAILED);
        saveText(host, MINE, "b").expect(201);
        saveText(host.with("If-Match", second), MINE, "c").refused(412, FAILED);
    }

    @Test
    void ofSavesThatRaceOnlyOneIsKept() {
        String tag = race(host.with("If-None-Match", "*"));
        race(host.with("If-Match", tag));
    }

    @Test
    void nobodyElseReachesAScript() {
        User pupil = app().player("ada");
        saveText(pupil, MINE, "secret").expect(201);

        for (User other : List.of(guest, app().player("bo"))) {
            other.get(MINE).refused(404, "script_not_found");
            other.delete(MINE).refused(404, "script_not_found");
            other.get(SCRIPTS).has("{items: []}");
            saveText(other, MINE, "their own").expect(201);
        }
        app().key().get(MINE).refused(403, "players_only");
        User.ANYONE.get(MINE).expect(401);
        app().player("ada").get(MINE).has("{source: 'secret'}");
    }

    @Test
    void theListIsPagedAndNarrowedByAPrefixTakenLiterally() {
        List<String> names = IntStream.range(0, 12).mapToObj(n -> "a_" + n).toList();
        names.forEach(name -> host.put(SCRIPTS + "/" + name, "{source: 'x', note: '%s'}", name));
        saveText(host, SCRIPTS + "/ab", "y");
        saveText(host, SCRIPTS + "/a_0", "saved again");

        assertThat(host.items(SCRIPTS + "?prefix=a_&limit=5"))
                .noneMatch(item -> item.has("source") || item.has("note"))
                .extracting(item -> item.get("name").asText())
                .isEqualTo(names);
        List<Answer> pages = host.pages(SCRIPTS + "?withSource=true&limit=100");
        assertThat(pages.get(0).at("/items")).hasSize(10);
        pages.get(1).has("{items: [{source: 'x', note: 'a_10'}, {name: 'a_11'}, {source: 'y'}]}");
    }

    @Test
    void aNameIsAnyShortTextThatThePathCarriesWhole() {
        saveText(host, SCRIPTS + "/Zo%C3%AB%20a%2Fb%3B%25+.lp", "x").has("{name: 'Zoë a/b;%+.lp'}");

        for (String name : List.of("a;b", "a%00", "a%0A", "%FF", "x".repeat(101))) {
            saveText(host, SCRIPTS + "/" + name, "x").expect(422).shows("{errors: [{code: 'bad_script_name'}]}");
            host.get(SCRIPTS + "/" + name).expect(422);
        }
        host.get(SCRIPTS + "?prefix=%00").expect(422);
    }

    @Test
    void aRefusedSaveLeavesTheScript() {
        String longest = "é".repeat(65_536);
        saveText(host, MINE, longest).expect(201);

        saveText(host, MINE, longest + "x").invalidAt("/source");
        saveText(host, MINE, "a\0b").invalidAt("/source");
        host.put(MINE, "{}").invalidAt("/source");
        host.put(MINE, "{source: 'x', note: '%s'}", "n".repeat(16_385)).invalidAt("/note");

        host.get(MINE).has("{bytes: 131072}");
    }

    @Test
    void scriptsGoWithTheirAccount() {
        User pupil = app().player("ada");
        List.of(host, pupil, guest).forEach(user -> saveText(user, MINE, "x").expect(201));

        host.delete("/v1/players/me").expect(204);
        app().key().delete("/v1/apps/me/players/ada").expect(204);

        assertThat(List.of(host, pupil, guest))
                .extracting(user -> database.value("""
                        select count(*) from saved_script join player p on p.id = player_id
                        where public_id = ?::uuid""", user.id()))
                .containsExactly("0", "0", "1");
    }

    /** Gives the winner's tag. */
    private String race(User editor) {
        List<Answer> answers = atOnce(8, number -> saveText(editor, MINE, "x = " + number));
        Answer stored = host.get(MINE);
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 412)
                .singleElement()
                .extracting(answer -> answer.text("/source"))
                .isEqualTo(stored.text("/source"));
        return stored.header("ETag");
    }

    private static Answer saveText(User user, String path, String text) {
        return user.send("PUT", path, "text/plain", text.getBytes(UTF_8));
    }
}
