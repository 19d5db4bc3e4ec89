package dev.botyard.service.play;

import dev.botyard.engine.Event;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A finished turn, with the position after it. Turn 0 is the starting position, with no plays and no events. */
public record PastTurn(int turn, List<SeatPlay> plays, List<Event> events, Position position) {
    /**
     * What one seat did.
     *
     * @param played null when the script failed and so ended the game
     * @param script the script that chose it, for its owner alone
     * @param error why that script played nothing, for its owner alone
     */
    public record SeatPlay(
            int seat,
            Origin origin,
            @Nullable Program played,
            @Nullable Program script,
            int score,
            @Nullable Message error) {
        /** The turn that a match has just played. Whoever brought a script knows it, so it is not repeated. */
        public static SeatPlay of(Match match, int seat, Origin origin) {
            return new SeatPlay(seat, origin, match.played(seat), null, match.score(seat), match.error(seat));
        }
    }

    /** Without the script errors of any other seats. */
    public PastTurn withErrorsOf(IntPredicate seats) {
        List<SeatPlay> shown = plays.stream()
                .map(play -> seats.test(play.seat)
                        ? play
                        : new SeatPlay(play.seat, play.origin, play.played, play.script, play.score, null))
                .toList();
        return new PastTurn(turn, shown, events, position);
    }
}
