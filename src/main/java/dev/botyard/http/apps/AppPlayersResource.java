package dev.botyard.http.apps;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.Message;
import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.platform.Page;
import dev.botyard.service.players.ManagedPlayer;
import dev.botyard.service.players.ManagedPlayers;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.Tokens;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An app's players, by the ids that they have in the app, and their tokens. */
@Path("/v1/apps/me/players")
public class AppPlayersResource {
    private static final Paging PAGING = new Paging("app-players");
    private static final int USUAL_TOKEN_SECONDS = 60 * 60;
    private static final int LONGEST_TOKEN_SECONDS = 30 * 24 * USUAL_TOKEN_SECONDS;

    /** Bytes that are not UTF-8 are all decoded to U+FFFD, so two users would share one player. */
    private static final Pattern EXTERNAL_ID = Pattern.compile("[^\\p{Cc}\\uFFFD]{1,200}");

    record NameRequest(@Nullable String name) {}

    record TokenRequest(@Nullable Integer expiresInSeconds) {}

    record TokenView(String token, @Nullable String expiresAt) {}

    record ManagedPlayerView(UUID id, String externalId, String name) {
        static ManagedPlayerView of(ManagedPlayer player) {
            return new ManagedPlayerView(player.id(), player.externalId(), player.name());
        }
    }

    private final Call call;
    private final ManagedPlayers players;

    AppPlayersResource(Call call, ManagedPlayers players) {
        this.call = call;
        this.players = players;
    }

    @GET
    public Response list() {
        Player app = call.app();
        Page<ManagedPlayer> page =
                players.list(app, PAGING.cursor(call.query()).orElse(0L), PAGING.limit(call.query()));
        return Replies.ok(app, PAGING.view(page.map(ManagedPlayerView::of)));
    }

    @PUT
    @Path("/{externalId}")
    public Response save(@PathParam("externalId") String externalId) {
        Player app = call.app();
        String name = Inputs.required(call.body().json(NameRequest.class).name(), "/name");
        Players.checkName(name, "/name");
        ManagedPlayers.Saved saved = players.save(app, checked(externalId), name, call.precondition());
        return Replies.json(saved.created() ? 201 : 200, app, Json.write(ManagedPlayerView.of(saved.player())))
                .build();
    }

    @GET
    @Path("/{externalId}")
    public Response read(@PathParam("externalId") String externalId) {
        Player app = call.app();
        return Replies.ok(app, ManagedPlayerView.of(players.read(app, checked(externalId))));
    }

    @DELETE
    @Path("/{externalId}")
    public Response delete(@PathParam("externalId") String externalId) {
        Player app = call.app();
        call.body().json(EmptyRequest.class);
        players.delete(app, checked(externalId));
        return Replies.empty(204, app).build();
    }

    @POST
    @Path("/{externalId}/tokens")
    public Response issueToken(@PathParam("externalId") String externalId) {
        Player app = call.app();
        int seconds = requireNonNullElse(call.body().json(TokenRequest.class).expiresInSeconds(), USUAL_TOKEN_SECONDS);
        Duration life = Duration.ofSeconds(Inputs.inRange(seconds, 1, LONGEST_TOKEN_SECONDS, "/expiresInSeconds"));
        Tokens.Issued issued = players.issueToken(app, checked(externalId), life);
        return Replies.unstored(
                Replies.json(201, app, Json.write(new TokenView(issued.token(), Json.time(issued.expiresAt())))));
    }

    @DELETE
    @Path("/{externalId}/tokens")
    public Response revokeTokens(@PathParam("externalId") String externalId) {
        Player app = call.app();
        call.body().json(EmptyRequest.class);
        players.revokeTokens(app, checked(externalId));
        return Replies.empty(204, app).build();
    }

    /** The router drops a bare semicolon and what follows it, which would name another user. */
    private String checked(String externalId) {
        if (!EXTERNAL_ID.matcher(externalId).matches() || call.path().contains(";")) {
            throw new InvalidParameter(
                    "externalId",
                    Message.of(
                            "",
                            "bad_external_id",
                            "An external id has 1 to 200 characters and no control character. Percent-encode it as UTF-8, a `;` too."));
        }
        return externalId;
    }
}
