package dev.botyard.http.play;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.Json;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Status;
import dev.botyard.service.players.Player;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game as one viewer may see it. */
public record SnapshotView(
        @JsonUnwrapped SummaryView summary,
        @Nullable String serverTime,
        @Nullable String expiresAt,
        @Nullable String seed,
        @JsonAnyGetter Map<String, Object> position) {

    public static SnapshotView of(GameState state, @Nullable Player viewer) {
        GameSummary game = state.summary();
        List<Integer> ownSeats = game.seatsOf(viewer);
        return new SnapshotView(
                SummaryView.of(game, viewer, ownSeats.isEmpty() ? null : state.scriptError()),
                Json.time(state.now()),
                Json.time(state.expiresAt()),
                game.status() == Status.FINISHED ? state.seed().text() : null,
                GameAdapter.of(state.module()).positionMember(state.position(), GameAdapter.Sight.ofSeats(ownSeats)));
    }
}
