package dev.botyard.http.scripts;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.service.players.Player;
import dev.botyard.service.scripts.SavedScript;
import dev.botyard.service.scripts.SavedScripts;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

@Path("/v1/players/me/scripts")
public class SavedScriptsResource {
    private static final Paging PAGING = new Paging("scripts");

    record SaveRequest(@Nullable String source, @Nullable String note) {}

    record ScriptView(
            String name,
            int bytes,
            @Nullable String updatedAt,
            @Nullable String source,
            @Nullable String note) {
        static ScriptView of(SavedScript script) {
            return new ScriptView(
                    script.name(), script.bytes(), Json.time(script.updatedAt()), script.source(), script.note());
        }
    }

    private final Call call;
    private final SavedScripts scripts;

    SavedScriptsResource(Call call, SavedScripts scripts) {
        this.call = call;
        this.scripts = scripts;
    }

    @GET
    public Response list() {
        Player player = call.player();
        Query query = call.query();
        boolean withSource = query.flag("withSource");
        Page<SavedScript> page = scripts.list(
                player,
                query.read("prefix", ScriptName::checked).orElse(""),
                withSource,
                PAGING.cursor(query).orElse(0L),
                PAGING.limit(query));
        if (withSource) {
            RequestMemory.expect(
                    RequestMemory.Use.ANSWER,
                    page.items().stream().mapToLong(SavedScript::bytes).sum());
        }
        return Replies.ok(player, PAGING.view(page.map(ScriptView::of)));
    }

    @PUT
    @Path("/{name}")
    public Response save(@PathParam("name") String name) {
        Player player = call.player();
        SaveRequest request = call.body().jsonOrText(SaveRequest.class, text -> new SaveRequest(text, null));
        SavedScripts.Saved saved = scripts.save(
                player,
                ScriptName.inPath(name, call.path()),
                Inputs.required(request.source(), "/source"),
                request.note(),
                call.precondition());
        return tagged(saved.created() ? 201 : 200, player, saved.script());
    }

    @GET
    @Path("/{name}")
    public Response read(@PathParam("name") String name) {
        Player player = call.player();
        return tagged(200, player, scripts.read(player, ScriptName.inPath(name, call.path())));
    }

    @DELETE
    @Path("/{name}")
    public Response delete(@PathParam("name") String name) {
        Player player = call.player();
        call.bodyForTagged().json(EmptyRequest.class);
        scripts.delete(player, ScriptName.inPath(name, call.path()), call.precondition());
        return Replies.empty(204, player).build();
    }

    private static Response tagged(int status, Player player, SavedScript script) {
        return Replies.json(status, player, Json.write(ScriptView.of(script)))
                .header(HttpHeaders.ETAG, "\"" + script.tag() + "\"")
                .build();
    }
}
