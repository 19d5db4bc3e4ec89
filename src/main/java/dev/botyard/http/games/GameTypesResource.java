package dev.botyard.http.games;

import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameTypeView;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

@Path("/v1/game-types")
public class GameTypesResource {
    private static final Paging PAGING = new Paging("game-types");

    private final Call call;

    GameTypesResource(Call call) {
        this.call = call;
    }

    @GET
    public Response list() {
        long skipped = PAGING.cursor(call.query()).orElse(0L);
        List<GameTypeView> types = GameTypes.ALL.stream()
                .skip(skipped)
                .limit(PAGING.limit(call.query()))
                .map(GameAdapter::describe)
                .toList();
        long listed = skipped + types.size();
        return Replies.ok(call.viewer(), PAGING.page(types, listed < GameTypes.ALL.size() ? listed : null));
    }
}
