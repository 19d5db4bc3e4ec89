package dev.botyard.http.watching;

import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.json.JsonItems;
import dev.botyard.http.play.SnapshotView;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.watching.Inboxes;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** Whichever of the caller's games need a move, now or as soon as there is one. */
@Path("/v1/players/me/inbox")
public class InboxResource {
    private static final Paging PAGING = new Paging("inbox");
    private static final int FULL_PAGE_BYTES = 1024 * 1024;

    record InboxView(List<?> items, int total, String mark) {}

    private final Call call;
    private final Inboxes inboxes;
    private final GameModules modules;

    InboxResource(Call call, Inboxes inboxes, GameModules modules) {
        this.call = call;
        this.inboxes = inboxes;
        this.modules = modules;
    }

    @GET
    @Blocking
    public Uni<Response> inbox() {
        Player player = call.player();
        Query query = call.query();
        String type = query.read(
                        "type", name -> modules.named(GameModule.class, name).type())
                .orElse(null);
        String afterMark = query.read("afterMark", mark -> mark).orElse(null);
        int limit = PAGING.limit(query);
        return Waits.answer(
                Waits.asked(query),
                longest -> inboxes.await(player, type, afterMark, longest),
                () -> inboxes.read(player, type),
                inbox -> reply(inbox, player, limit));
    }

    private Response reply(Inboxes.Inbox inbox, Player player, int limit) {
        JsonItems games = new JsonItems();
        inboxes.open(inbox, player, game -> {
            games.add(SnapshotView.of(game, player));
            return games.items().size() < limit && games.bytes() < FULL_PAGE_BYTES;
        });
        return Replies.ok(player, new InboxView(games.items(), inbox.games().size(), inbox.mark()));
    }
}
