package dev.botyard.releases;

import static dev.botyard.releases.Request.get;
import static dev.botyard.releases.Request.post;
import static dev.botyard.releases.Request.put;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;

/** An app with its players, games and feed. It has no webhook, since whoever loads the dump would post to that address. */
final class AppScenes {
    private static final String PLAYERS = "/v1/apps/me/players";
    private static final String DIG = "{'source': 'loop 3 { mine; forward }'}";

    private record User(String id, String token) {}

    private final Stage stage;
    private final String path;
    private final String app;
    private final User eve;
    private final User flo;

    private AppScenes(Stage stage) throws Exception {
        JsonNode made = stage.now(post(Release.OPERATOR_KEY, "/v1/apps", "{'name': 'Arcade', 'turnEvents': true}"));
        this.stage = stage;
        this.path = "/v1/apps/" + made.get("id").asText();
        this.app = made.get("apiKey").asText();
        this.eve = user("user-17", "Eve");
        this.flo = user("auth%7CZo%C3%AB", "Flo");
    }

    static void play(Stage stage) throws Exception {
        AppScenes scenes = new AppScenes(stage);
        scenes.twoKeysInTheirOverlap();
        String finished = scenes.hostedDuel();
        scenes.feedThatIsHalfRead();
        scenes.rematchOf(finished);
        scenes.declinedDuel();
        scenes.draftWithAnEditorsState();
        stage.keep(get(scenes.app, PLAYERS));
        stage.keep(get(scenes.app, "/v1/games?player=me"));
        stage.keep(get(null, "/v1/players/" + scenes.eve.id()));
        stage.playOn(put(scenes.app, PLAYERS + "/user-17", "{'name': 'Evelyn'}"));
        stage.playOn(post(scenes.eve.token(), "/v1/players/me/key", ""), 403);
    }

    private void twoKeysInTheirOverlap() throws Exception {
        JsonNode replaced = stage.now(post(Release.OPERATOR_KEY, path + "/key", ""));
        stage.keep(get(app, "/v1/apps/me"));
        stage.keep(get(replaced.get("apiKey").asText(), "/v1/apps/me"));
        stage.keep(get(Release.OPERATOR_KEY, "/v1/apps"));
    }

    private String hostedDuel() throws Exception {
        String game = duel(app, "'metadata': {'room': '7', 'table': 'Zoë 🤖'}");
        stage.now(put(eve.token(), game + "/turns/1/programs/0", DIG));
        stage.now(post(app, game + "/advance", "{'count': 2}"));
        stage.keep(get(app, "/v1/games?metadata=room:7"));
        stage.saveReplay("duel-of-an-app", app, game);
        return game;
    }

    /** The events that come after this read are dumped before they have a position. */
    private void feedThatIsHalfRead() throws Exception {
        JsonNode page = stage.now(get(app, "/v1/feed"));
        assertThat(page.get("items")).hasSize(4);
        stage.keep(get(app, "/v1/feed"));
        stage.keep(get(app, "/v1/feed?cursor=" + page.get("nextCursor").asText()));
    }

    private void rematchOf(String game) throws Exception {
        stage.now(post(eve.token(), game + "/rematch", ""));
        stage.keep(get(flo.token(), game + "/rematch"));
        stage.playOn(post(flo.token(), game + "/rematch", ""));
    }

    private void declinedDuel() throws Exception {
        String game = duel(eve.token(), "'metadata': {'note': 'a player has some too'}");
        stage.now(post(flo.token(), game + "/decline", ""));
        stage.playOn(post(flo.token(), game + "/decline", ""));
    }

    private void draftWithAnEditorsState() throws Exception {
        String game = duel(app, "'visibility': 'unlisted'");
        String draft = game + "/turns/1/drafts/0";
        stage.now(put(eve.token(), draft, DIG));
        stage.now(put(eve.token(), draft, "{'source': 'loop 3 { mine', 'editorState': '<xml>loose 🧩</xml>'}"));
        stage.keep(get(eve.token(), draft));

        stage.playOn(post(app, game + "/advance", ""));
        stage.playOn(get(eve.token(), game + "/turns/2/drafts/0"));
        stage.playOn(post(app, game + "/resign", ""));
        stage.playOn(get(null, "/v1/players/" + eve.id()));
    }

    private User user(String externalId, String name) throws Exception {
        String player = PLAYERS + "/" + externalId;
        JsonNode saved = stage.now(put(app, player, "{'name': '" + name + "'}"));
        String token = stage.now(post(app, player + "/tokens", "")).get("token").asText();
        stage.keep(get(app, player));
        stage.keep(get(token, "/v1/players/me"));
        return new User(saved.get("id").asText(), token);
    }

    /** Gives the path of an untimed duel of two turns between the two users. */
    private String duel(String creator, String members) throws Exception {
        JsonNode created = stage.now(post(creator, "/v1/games", """
                {'type': 'mining', 'seed': 'arcade', 'seats': [{'player': '%s'}, {'player': '%s'}], %s,
                 'mining': {'rules': {'turnSeconds': 0, 'turnLimit': 2}}}""".formatted(eve.id(), flo.id(), members)));
        String game = "/v1/games/" + created.get("id").asText();
        stage.keep(get(creator, game));
        stage.keep(get(flo.token(), game));
        return game;
    }
}
