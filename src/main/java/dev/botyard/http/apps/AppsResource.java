package dev.botyard.http.apps;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Ids;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.service.apps.App;
import dev.botyard.service.apps.Apps;
import dev.botyard.service.players.Accounts;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The operator's routes for apps. */
@Path("/v1/apps")
public class AppsResource {
    private static final Paging PAGING = new Paging("apps");
    private static final int USUAL_OVERLAP_SECONDS = 24 * 60 * 60;
    private static final int LONGEST_OVERLAP_SECONDS = 30 * USUAL_OVERLAP_SECONDS;

    record ReplacementRequest(@Nullable Integer overlapSeconds) {}

    private final Call call;
    private final Apps apps;
    private final Accounts accounts;

    AppsResource(Call call, Apps apps, Accounts accounts) {
        this.call = call;
        this.apps = apps;
        this.accounts = accounts;
    }

    @POST
    public Response create() {
        AppRequest request = body(AppRequest.class);
        Inputs.required(request.name(), "/name");
        App.WithSecrets made = apps.create(request.read());
        return Replies.unstored(json(201, made)
                .header(HttpHeaders.LOCATION, "/v1/apps/" + made.app().id()));
    }

    @GET
    public Response list() {
        Query query = call.fromOperator(call::query);
        Page<App> page = apps.list(PAGING.cursor(query).orElse(0L), PAGING.limit(query));
        return Replies.unstored(Replies.json(200, null, Json.write(PAGING.view(page.map(AppView::of)))));
    }

    @GET
    @Path("/{appId}")
    public Response read(@PathParam("appId") String id) {
        call.fromOperator(call::query);
        return shown(new App.WithSecrets(apps.read(id(id)), null, null));
    }

    @PATCH
    @Path("/{appId}")
    public Response change(@PathParam("appId") String id) {
        App.Options options = body(AppRequest.class).read();
        return shown(apps.change(id(id), options));
    }

    @DELETE
    @Path("/{appId}")
    public Response delete(@PathParam("appId") String id) {
        return onAccount(id, accounts::delete);
    }

    @PUT
    @Path("/{appId}/block")
    public Response block(@PathParam("appId") String id) {
        return onAccount(id, app -> {
            // A block cannot be read back, so a condition takes it to be new.
            call.precondition().require(false);
            accounts.block(app);
        });
    }

    @DELETE
    @Path("/{appId}/block")
    public Response unblock(@PathParam("appId") String id) {
        return onAccount(id, accounts::unblock);
    }

    @POST
    @Path("/{appId}/key")
    public Response replaceKey(@PathParam("appId") String id) {
        Duration overlap = overlap();
        return shown(apps.replaceKey(id(id), overlap));
    }

    @POST
    @Path("/{appId}/webhook-secret")
    public Response replaceSecret(@PathParam("appId") String id) {
        Duration overlap = overlap();
        return shown(apps.replaceSecret(id(id), overlap));
    }

    private Response onAccount(String id, Consumer<Player> change) {
        body(EmptyRequest.class);
        change.accept(apps.read(id(id)).account());
        return Replies.empty(204, null).build();
    }

    private Duration overlap() {
        int seconds = requireNonNullElse(body(ReplacementRequest.class).overlapSeconds(), USUAL_OVERLAP_SECONDS);
        return Duration.ofSeconds(Inputs.inRange(seconds, 0, LONGEST_OVERLAP_SECONDS, "/overlapSeconds"));
    }

    private <T> T body(Class<T> type) {
        return call.fromOperator(() -> call.body().json(type));
    }

    private static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Apps::noSuchApp);
    }

    private static Response shown(App.WithSecrets app) {
        return Replies.unstored(json(200, app));
    }

    private static Response.ResponseBuilder json(int status, App.WithSecrets app) {
        return Replies.json(status, null, Json.write(AppView.of(app)));
    }
}
