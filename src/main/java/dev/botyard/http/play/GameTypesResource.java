package dev.botyard.http.play;

import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.platform.Page;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

@Path("/v1/game-types")
public class GameTypesResource {
    private static final Paging PAGING = new Paging("game-types");

    private final Call call;
    private final GameModules modules;

    GameTypesResource(Call call, GameModules modules) {
        this.call = call;
        this.modules = modules;
    }

    @GET
    public Response list() {
        Page<GameModule> page = Page.within(
                modules.with(GameModule.class), PAGING.cursor(call.query()).orElse(0L), PAGING.limit(call.query()));
        return Replies.ok(
                call.viewer(),
                PAGING.view(page.map(module -> GameAdapter.of(module).describe())));
    }
}
