package dev.botyard.releases;

import static dev.botyard.releases.Request.delete;
import static dev.botyard.releases.Request.get;
import static dev.botyard.releases.Request.post;
import static dev.botyard.releases.Request.put;

import java.util.List;

/** Games of both types in each state that they can be stored in. */
final class GameScenes {
    private static final String SCRIPT = "{'source': '# Zähler 🤖\\nturns = turns + 1\\nseen = [level, [turns, rand]]"
            + "\\nmove = x_dir\\nif x_dir is 0 { move = y_dir }'}";
    private static final String BLOCKS = "{'blocks': [{'op': 'forward', 'id': 'a'},"
            + " {'op': 'loop', 'times': 3, 'body': [{'op': 'mine', 'id': 'b'}, {'op': 'forward'}]}]}";
    private static final String TEXT = "{'source': 'forward; loop 2 { mine; forward }; left # dig'}";

    private final Stage stage;
    private final String ada;
    private final String bo;

    private GameScenes(Stage stage) throws Exception {
        this.stage = stage;
        this.ada = stage.register("Ada");
        this.bo = stage.register("Bø 🤖");
    }

    static void play(Stage stage) throws Exception {
        GameScenes scenes = new GameScenes(stage);
        scenes.finishedDuels();
        scenes.timedDuelWithASubmissionAndADraft();
        scenes.duelWithAHouseBot();
        scenes.duelOfScripts();
        scenes.waitingDuels();
        scenes.finishedEscapes();
        scenes.scriptPastACheckpoint();
        scenes.duelOfADeletedAccount();
        stage.keep(get(scenes.bo, "/v1/players/me/inbox"));
        stage.keep(get(scenes.ada, "/v1/games?player=me&limit=100"));
    }

    private void finishedDuels() throws Exception {
        String played = create("""
                {'type': 'mining', 'seed': 'bots', 'seats': [{'bot': 'greedy'}, {'bot': 'greedy'}],
                 'mining': {'rules': {'turnSeconds': 0}}}""");
        stage.now(post(ada, played + "/advance", "{'count': 10}"));
        stage.saveReplay("duel-of-house-bots", null, played);

        String resigned = create("{'type': 'mining', 'seed': 'resigned'}");
        stage.now(post(bo, resigned + "/join", ""));
        stage.now(put(ada, resigned + "/turns/1/programs/0", TEXT));
        stage.now(put(bo, resigned + "/turns/1/programs/1", BLOCKS));
        withReceipt(post(bo, resigned + "/resign", "").once("resign"));
        stage.saveReplay("duel-resigned", ada, resigned);
        stage.playOn(put(ada, resigned + "/turns/1/programs/0", TEXT));
        stage.playOn(put(ada, resigned + "/turns/2/programs/0", TEXT), 409);
    }

    private void timedDuelWithASubmissionAndADraft() throws Exception {
        String game = create("""
                {'type': 'mining', 'seed': 'timed', 'mining': {'rules': {'turnSeconds': 3600, 'turnLimit': 3}}}""");
        stage.now(post(bo, game + "/join", ""));
        stage.now(put(ada, game + "/turns/1/programs/0", BLOCKS));
        stage.now(put(bo, game + "/turns/1/programs/1", TEXT));
        stage.now(put(ada, game + "/turns/2/programs/0", TEXT));
        stage.now(put(bo, game + "/turns/2/drafts/1?revision=5", BLOCKS));
        stage.keep(get(ada, game + "/turns/1/programs/0"));
        stage.keep(get(ada, game + "/turns/2/programs/0"));
        stage.keep(get(bo, game + "/turns/2/drafts/1"));

        stage.playOn(put(ada, game + "/turns/2/programs/0", BLOCKS), 409);
        stage.playOn(put(bo, game + "/turns/2/drafts/1?revision=4", TEXT));
        stage.playOn(put(bo, game + "/turns/2/programs/1", BLOCKS));
        stage.playOn(put(ada, game + "/turns/3/programs/0", TEXT));
        stage.playOn(put(bo, game + "/turns/3/programs/1", TEXT));
        stage.playOn(get(null, game + "/turns"));
    }

    private void duelWithAHouseBot() throws Exception {
        String game = create("""
                {'type': 'mining', 'seed': 'chests', 'visibility': 'unlisted',
                 'seats': [{'player': 'me'}, {'bot': 'greedy'}],
                 'mining': {'rules': {'turnSeconds': 0, 'turnLimit': 4}, 'board': ['.???????g.', '.cs#~..gs.'],
                            'robots': [{'x': 0, 'y': 0, 'facing': 'east'}, {'x': 9, 'y': 1, 'facing': 'west'}]}}""");
        stage.now(put(ada, game + "/turns/1/programs/0", "{'source': 'loop 4 { forward }'}"));
        stage.now(put(ada, game + "/turns/2/drafts/0", "{'source': 'loop 3 { forward }; mine'}"));
        stage.playOn(post(ada, game + "/advance", "{'turn': 2, 'count': 3}"));
        stage.playOn(get(ada, game + "/turns"));
    }

    private void duelOfScripts() throws Exception {
        String script =
                "{'script': 'n = n + 1\\nx = 1 / (turn - 2)\\nprogram = [[n, mine, forward], left + rand % 2]'}";
        String request = """
                {'type': 'mining', 'seed': 'scripts', 'mining': {'rules': {'turnSeconds': 0, 'turnLimit': %d}}}""";
        String finished = create(request.formatted(2));
        String running = create(request.formatted(4));
        for (String game : List.of(finished, running)) {
            stage.now(post(bo, game + "/join", ""));
            stage.now(put(ada, game + "/autoplay/0", script));
            stage.now(put(bo, game + "/turns/1/programs/1", script));
            stage.now(put(bo, game + "/turns/2/programs/1", TEXT));
        }
        stage.saveReplay("duel-of-scripts", ada, finished);
        stage.keep(get(ada, running + "/turns/3/drafts/0"));
        stage.playOn(put(bo, running + "/turns/3/programs/1", script));
        stage.playOn(get(ada, running));
    }

    private void waitingDuels() throws Exception {
        String open = create("{'type': 'mining', 'seed': 'open'}");
        stage.playOn(post(bo, open + "/join", ""));

        String guest = stage.now(get(bo, "/v1/players/me")).get("id").asText();
        String reserved = create("""
                {'type': 'mining', 'seed': 'reserved',
                 'seats': [{'player': 'me', 'program': %s}, {'player': '%s'}]}""".formatted(TEXT, guest));
        stage.playOn(post(bo, reserved + "/join", ""));
        stage.playOn(get(ada, reserved + "/turns/1/drafts/0"));
    }

    private void finishedEscapes() throws Exception {
        String played = create("{'type': 'escape', 'seed': 'walk', 'escape': {'rules': {'turnLimit': 6}}}");
        stage.now(put(ada, played + "/turns/1/programs/0", "{'move': 'teleport'}"));
        stage.now(put(ada, played + "/turns/2/programs/0", SCRIPT));
        withReceipt(post(ada, played + "/advance", "{'count': 300}").once("advance"));
        stage.saveReplay("escape-for-its-owner", ada, played);
        stage.saveReplay("escape-for-a-spectator", null, played);

        String failed = create("{'type': 'escape', 'seed': 'walk'}");
        stage.now(put(ada, failed + "/turns/1/drafts/0", "{'source': 'n = n + 1\\nmove = 1 / (3 - n)'}"));
        stage.now(post(ada, failed + "/advance", "{'count': 300}"));
        stage.saveReplay("script-error-for-its-owner", ada, failed);
        stage.saveReplay("script-error-for-a-spectator", null, failed);

        String handMade = create("""
                {'type': 'escape', 'seed': 'set-up', 'turn': 298, 'seats': [{'player': 'me', 'program':
                     {'source': 'big = big - 1; move = a[1][0]'}}],
                 'escape': {'player': {'x': 1, 'y': 1}, 'stairs': {'x': 9, 'y': 9}, 'robots': [{'x': 30, 'y': 15}],
                            'variables': {'big': 9007199254740993}, 'arrays': {'a': '[1, [2]]'}}}""");
        stage.now(post(ada, handMade + "/advance", "{'count': 300}"));
        stage.saveReplay("escape-with-starting-variables", ada, handMade);
    }

    /** The account's second pass is still in the queue of jobs when the dump is made. */
    private void duelOfADeletedAccount() throws Exception {
        String leaver = stage.now(post(null, "/v1/players", "{'name': 'Leaver'}"))
                .get("apiKey")
                .asText();
        String game = create("{'type': 'mining', 'seed': 'left'}");
        stage.now(post(leaver, game + "/join", ""));
        stage.now(delete(leaver, "/v1/players/me"));
        stage.saveReplay("duel-of-a-deleted-account", ada, game);
        stage.playOn(get(leaver, "/v1/players/me"), 401);
    }

    private void scriptPastACheckpoint() throws Exception {
        String game = open("""
                {'type': 'escape', 'seed': 'long', 'seats': [{'player': 'me', 'program': %s}],
                 'escape': {'rules': {'robotsPerLevel': 0, 'turnLimit': 120}}}""".formatted(SCRIPT));
        stage.now(post(ada, game + "/advance", "{'count': 103}"));
        stage.keep(get(ada, game + "/turns/50"));
        stage.keep(get(ada, game + "/turns?afterTurn=99"));
        stage.keep(get(ada, game + "/turns/104/drafts/0"));

        stage.playOn(post(ada, game + "/advance", "{'turn': 104}"));
        stage.playOn(put(ada, game + "/turns/105/programs/0", "{'move': 'north'}"));
        stage.playOn(put(ada, game + "/turns/106/programs/0", "{'source': 'turns = turns + seen[1][0]; move = west'}"));
        stage.playOn(post(ada, game + "/advance", "{'count': 300}"));
        stage.playOn(get(ada, game + "/turns/120"));
    }

    /** Gives the path of a game of Ada's whose whole history is kept. */
    private String create(String request) throws Exception {
        String game = open(request);
        stage.keep(get(ada, game + "/turns"));
        return game;
    }

    private String open(String request) throws Exception {
        String game = "/v1/games/" + withReceipt(post(ada, "/v1/games", request).once("game-" + request.hashCode()));
        stage.keep(get(ada, game));
        stage.keep(get(null, game));
        stage.keep(get(null, game + "/turns/0"));
        return game;
    }

    /** Gives the game's id. */
    private String withReceipt(Request request) throws Exception {
        stage.keep(request);
        return stage.now(request).get("id").asText();
    }
}
