package dev.botyard.service.play;

import dev.botyard.platform.waiting.Topic;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game as an event in an app's feed saw it. It holds no name, so deleting an account leaves none behind. Stored as
 * JSON: members may be added, but not renamed.
 *
 * @param played whether the seats have outcomes by the ending
 */
public record FeedEntry(
        UUID id,
        String type,
        int turn,
        boolean rated,
        List<Place> seats,
        @Nullable String reason,
        @Nullable Integer winner,
        boolean played) {
    public record Place(
            @Nullable Long playerRowId, @Nullable String bot, int score) {}

    /** Something has been added to this app's feed. */
    public static Topic topicOf(long appRowId) {
        return Topic.of("feed", appRowId);
    }
}
