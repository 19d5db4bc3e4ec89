package dev.botyard.http.play;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Message;
import dev.botyard.http.problems.MessageView;
import org.jspecify.annotations.Nullable;

/** How a game ended. */
public record ResultView(
        String reason, @Nullable Integer winner, @Nullable MessageView error) {
    /** The script's error is passed apart, since only its owner may see it. */
    public static @Nullable ResultView of(@Nullable Ending ending, @Nullable Message error) {
        return ending == null
                ? null
                : new ResultView(ending.reason(), ending.winner(), error == null ? null : MessageView.of(error));
    }
}
