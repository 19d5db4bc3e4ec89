package dev.botyard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.engine.InvalidInput;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pages of a list. A cursor is the last item's place in the list's order, wrapped so that clients leave it alone. */
public final class Paging {
    private static final int DEFAULT_LIMIT = 20;
    private static final int LARGEST_LIMIT = 100;

    public record Page(List<?> items, @Nullable String nextCursor) {}

    private final String prefix;

    /** The list's name keeps one list from taking another's cursor. */
    public Paging(String list) {
        this.prefix = list + ":";
    }

    public int limit(Query query) {
        return query.number("limit", 1, LARGEST_LIMIT).map(Long::intValue).orElse(DEFAULT_LIMIT);
    }

    public Optional<Long> cursor(Query query) {
        return query.read("cursor", cursor -> {
            try {
                String text = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
                if (text.startsWith(prefix)) {
                    return Math.max(0, Long.parseLong(text.substring(prefix.length())));
                }
            } catch (IllegalArgumentException garbled) {
                // Refused below, like the cursor of another list.
            }
            throw new InvalidInput("", "bad_cursor", "`cursor` must be a `nextCursor` that this list gave.");
        });
    }

    public Page page(List<?> items, @Nullable Long lastPlace) {
        return new Page(
                items,
                lastPlace == null
                        ? null
                        : Base64.getUrlEncoder().withoutPadding().encodeToString((prefix + lastPlace).getBytes(UTF_8)));
    }
}
