package dev.botyard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.engine.InvalidInput;
import dev.botyard.platform.Page;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pages of a list. A cursor is the last item's place in the list's order, wrapped so that clients leave it alone. */
public final class Paging {
    private static final int DEFAULT_LIMIT = 20;
    private static final int LARGEST_LIMIT = 100;

    public record PageView(List<?> items, @Nullable String nextCursor) {}

    private final String prefix;

    /** The list's name keeps one list from taking another's cursor. */
    public Paging(String list) {
        this.prefix = list + ":";
    }

    public int limit(Query query) {
        return query.number("limit", 1, LARGEST_LIMIT).map(Long::intValue).orElse(DEFAULT_LIMIT);
    }

    public Optional<Long> cursor(Query query) {
        return cursor(query, 1).map(place -> Math.max(0, place.get(0)));
    }

    /** For an order in which a place is several numbers. */
    public Optional<List<Long>> cursor(Query query, int numbers) {
        return query.read("cursor", cursor -> {
            try {
                String text = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
                if (text.startsWith(prefix)) {
                    String[] place = text.substring(prefix.length()).split(":", -1);
                    if (place.length == numbers) {
                        return Stream.of(place).map(Long::valueOf).toList();
                    }
                }
            } catch (IllegalArgumentException garbled) {
                // Refused below, like the cursor of another list.
            }
            throw new InvalidInput("", "bad_cursor", "`cursor` must be a `nextCursor` that this list gave.");
        });
    }

    public PageView view(Page<?> page) {
        if (page.next().isEmpty()) {
            return new PageView(page.items(), null);
        }
        String text = page.next().stream().map(String::valueOf).collect(Collectors.joining(":", prefix, ""));
        return new PageView(
                page.items(), Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8)));
    }
}
