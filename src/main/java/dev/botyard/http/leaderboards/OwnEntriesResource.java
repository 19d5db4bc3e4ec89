package dev.botyard.http.leaderboards;

import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.service.leaderboards.LeaderboardEntries;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the caller has entered a script, and how many more they may enter. */
@Path("/v1/players/me/entries")
public class OwnEntriesResource {
    record SlotView(
            String leaderboard,
            @Nullable String enteredAt,
            @Nullable Integer entriesLeftToday) {}

    private final Call call;
    private final LeaderboardEntries entries;

    OwnEntriesResource(Call call, LeaderboardEntries entries) {
        this.call = call;
        this.entries = entries;
    }

    @GET
    public Response list() {
        Player player = call.player();
        List<SlotView> slots = entries.slotsOf(player).stream()
                .map(slot -> new SlotView(slot.leaderboard(), Json.time(slot.enteredAt()), slot.entriesLeftToday()))
                .toList();
        return Replies.ok(player, new Paging.PageView(slots, null));
    }
}
