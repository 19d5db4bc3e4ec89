package dev.botyard.http.play;

import dev.botyard.engine.Message;
import dev.botyard.engine.Words;
import dev.botyard.http.json.Json;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Metadata;
import dev.botyard.service.players.Player;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game in a list, and the head of its snapshot. */
record SummaryView(
        UUID id,
        String type,
        String status,
        long version,
        int turn,
        String visibility,
        boolean custom,
        boolean rated,
        @Nullable String createdAt,
        @Nullable String deadline,
        List<Integer> yourSeats,
        List<SeatView> seats,
        @Nullable ResultView result,
        @Nullable Map<String, String> metadata) {

    static SummaryView of(GameSummary game, @Nullable Player viewer, @Nullable Message scriptError) {
        Metadata metadata = game.metadataFor(viewer);
        return new SummaryView(
                game.id(),
                game.type(),
                Words.of(game.status()),
                game.version(),
                game.turn(),
                Words.of(game.visibility()),
                game.custom(),
                game.competition() == Competition.RATED,
                Json.time(game.createdAt()),
                Json.time(game.deadline()),
                game.seatsOf(viewer),
                SeatView.of(game),
                ResultView.of(game.ending(), scriptError),
                metadata == null ? null : metadata.pairs());
    }
}
