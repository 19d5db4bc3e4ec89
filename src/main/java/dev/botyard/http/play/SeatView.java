package dev.botyard.http.play;

import dev.botyard.engine.Ending;
import dev.botyard.http.players.PlayerView;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A seat in a snapshot, a summary or a simulation. */
public record SeatView(
        int seat,
        @Nullable PlayerView player,
        @Nullable PlayerView reservedFor,
        @Nullable String bot,
        int score,
        boolean submitted,
        @Nullable String outcome) {

    /** The ending is that of a game which was played; one that never began has no outcomes. */
    public static List<SeatView> of(List<Seat> seats, @Nullable Ending ending) {
        return seats.stream()
                .map(seat -> new SeatView(
                        seat.number(),
                        PlayerView.of(seat.player()),
                        PlayerView.of(seat.reservedFor()),
                        seat.bot(),
                        seat.score(),
                        seat.submitted(),
                        Seat.outcome(seat.number(), seats.size(), ending)))
                .toList();
    }

    static List<SeatView> of(GameSummary game) {
        return of(game.seats(), game.playedEnding());
    }
}
