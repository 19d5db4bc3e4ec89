package dev.botyard.service.play.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.botyard.engine.Position;
import dev.botyard.service.play.GameCodec;

/** Spares a game's next request the parsing of its position. The key is the stored text, so no entry can be stale. */
final class RecentPositions {
    private static final int MOST_CHARACTERS = 1_000_000;
    private static final int LONGEST_KEPT = MOST_CHARACTERS / 100;

    private record Stored(GameCodec codec, String text) {}

    private final Cache<Stored, Position> positions = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS)
            .<Stored, Position>weigher((stored, position) -> stored.text().length())
            .executor(Runnable::run)
            .build();

    Position read(GameCodec codec, String text) {
        Position known = positions.getIfPresent(new Stored(codec, text));
        return known != null ? known : codec.readPosition(text);
    }

    /** Gives the text to store in place of {@code replaced}, which no request is likely to read again. */
    String write(GameCodec codec, Position position, String replaced) {
        String text = codec.writePosition(position);
        positions.invalidate(new Stored(codec, replaced));
        if (text.length() <= LONGEST_KEPT) {
            positions.put(new Stored(codec, text), position);
        }
        return text;
    }
}
