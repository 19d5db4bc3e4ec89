package dev.botyard.http.play;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Call;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Ids;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.platform.Page;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Metadata;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.lobby.GameList;
import dev.botyard.service.play.lobby.Lobby;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.Receipt;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;

/** Creating and listing games. */
@Path("/v1/games")
public class GamesResource {
    private static final Paging PAGING = new Paging("games");

    private final Call call;
    private final Idempotency idempotency;
    private final Players players;
    private final Lobby lobby;
    private final GameList games;
    private final Reviewer reviewer;
    private final GameModules modules;

    GamesResource(
            Call call,
            Idempotency idempotency,
            Players players,
            Lobby lobby,
            GameList games,
            Reviewer reviewer,
            GameModules modules) {
        this.call = call;
        this.idempotency = idempotency;
        this.players = players;
        this.lobby = lobby;
        this.games = games;
        this.reviewer = reviewer;
        this.modules = modules;
    }

    @POST
    public Response create() {
        Player host = call.account();
        NewGameRequest request = call.body().json(NewGameRequest.class);
        return idempotency.answer(
                request,
                () -> lobby.create(host, request.read(modules, host, this::player, reviewer)),
                game -> new Receipt(201, "/v1/games/" + game.summary().id(), Json.write(SnapshotView.of(game, host))));
    }

    @GET
    public Response list() {
        Player viewer = call.viewer();
        Query query = call.query();
        GameList.Filter filter = new GameList.Filter(
                query.read("type", type -> modules.named(GameModule.class, type).type())
                        .orElse(null),
                query.read("status", status -> Inputs.oneOf(Status.class, status, "/status"))
                        .orElse(null),
                query.read("player", this::player).orElse(null),
                metadataIn(query),
                PAGING.cursor(query).orElse(null));
        Page<GameSummary> page = games.list(viewer, filter, PAGING.limit(query));
        return Replies.ok(viewer, PAGING.view(page.map(game -> SummaryView.of(game, viewer, null))));
    }

    private Player player(String meOrId) {
        if (meOrId.equalsIgnoreCase("me")) {
            return call.account();
        }
        return Ids.parse(meOrId)
                .flatMap(players::withId)
                .filter(found -> !found.isApp())
                .orElseThrow(() -> new InvalidInput(
                        "",
                        "unknown_player",
                        "`player` must be `me` or a player's id, and no player has the id " + Spelling.quote(meOrId)
                                + "."));
    }

    private List<Map.Entry<String, String>> metadataIn(Query query) {
        List<Map.Entry<String, String>> pairs = query.readAll("metadata", text -> {
            String[] pair = text.split(":", 2);
            if (pair.length < 2 || text.indexOf(0) >= 0) {
                throw new InvalidInput(
                        "", "wrong_form", "`metadata` must be a key, a colon and a value, such as `room:7`.");
            }
            return Map.entry(pair[0], pair[1]);
        });
        if (pairs.size() > Metadata.MOST_PAIRS) {
            throw new InvalidParameter(
                    "metadata", Message.of("", "too_many", "No game has over " + Metadata.MOST_PAIRS + " values."));
        }
        if (!pairs.isEmpty()) {
            // Only a game's creator may ask by them.
            call.account();
        }
        return pairs;
    }
}
