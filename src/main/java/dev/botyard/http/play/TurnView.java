package dev.botyard.http.play;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.botyard.engine.Words;
import dev.botyard.http.adapter.EventView;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.PastTurn;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A finished turn, with the position after it. */
public record TurnView(
        int turn,
        List<PlayView> seats,
        List<EventView> events,
        @JsonAnyGetter Map<String, Object> position) {
    /** The program is what was played. Its owner sees the script beside it, or in its place if that is a source. */
    public record PlayView(
            int seat,
            String origin,
            @Nullable ProgramJson program,
            @Nullable String script,
            @Nullable MessageView error,
            int score,
            @JsonAnyGetter Map<String, Object> ownMembers) {
        static PlayView of(GameAdapter<?> adapter, PastTurn.SeatPlay play) {
            ProgramJson played = play.played() == null ? null : adapter.playedView(play.played());
            ProgramJson sent = play.script() == null ? null : adapter.sentView(play.script());
            return new PlayView(
                    play.seat(),
                    Words.of(play.origin()),
                    sent != null && sent.source() != null ? sent : played,
                    sent == null ? null : sent.script(),
                    play.error() == null ? null : MessageView.of(play.error()),
                    play.score(),
                    play.played() == null ? Map.of() : adapter.playMembers(play.played()));
        }
    }

    public static TurnView of(GameModule game, PastTurn turn, GameAdapter.Sight sight) {
        GameAdapter<?> adapter = GameAdapter.of(game);
        return new TurnView(
                turn.turn(),
                turn.plays().stream().map(play -> PlayView.of(adapter, play)).toList(),
                turn.events().stream().map(adapter::eventView).toList(),
                adapter.positionMember(turn.position(), sight));
    }
}
