package dev.botyard.service.apps;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Words;
import dev.botyard.service.play.FeedEntry;
import dev.botyard.service.play.Metadata;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.Status;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An event as the feed answers it and as a webhook posts it, so these are the names in the JSON of both. */
public record FeedEvent(UUID id, String type, String createdAt, GameView game) {
    public record GameView(
            UUID id,
            String type,
            String status,
            int turn,
            boolean rated,
            Map<String, String> metadata,
            List<SeatView> seats,
            @Nullable ResultView result) {}

    public record SeatView(
            int seat,
            @Nullable PlayerView player,
            @Nullable String bot,
            int score,
            @Nullable String outcome) {}

    /** Only the app's own players have an external id. */
    public record PlayerView(
            UUID id, @Nullable String name, @Nullable String externalId) {}

    public record ResultView(String reason, @Nullable Integer winner) {}

    /** The players are by row id. */
    static FeedEvent of(FeedRepository.Row row, FeedEntry game, Map<Long, PlayerView> players) {
        Ending ending = game.reason() == null ? null : new Ending(game.reason(), game.winner(), null);
        List<SeatView> seats = new ArrayList<>();
        for (FeedEntry.Place seat : game.seats()) {
            String outcome = Seat.outcome(seats.size(), game.seats().size(), game.played() ? ending : null);
            seats.add(new SeatView(seats.size(), players.get(seat.playerRowId()), seat.bot(), seat.score(), outcome));
        }
        return new FeedEvent(
                row.id(),
                row.type(),
                row.createdAt().truncatedTo(ChronoUnit.MILLIS).toString(),
                new GameView(
                        game.id(),
                        game.type(),
                        Words.of(ending == null ? Status.ACTIVE : Status.FINISHED),
                        game.turn(),
                        game.rated(),
                        Metadata.read(row.metadata()).pairs(),
                        seats,
                        ending == null ? null : new ResultView(ending.reason(), ending.winner())));
    }
}
