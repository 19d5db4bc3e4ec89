package dev.botyard.service.contests;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page of a list. {@code next} is the place of its last item, if there are more. */
public record Slice<T>(List<T> items, @Nullable Long next) {
    /** A page of a list that is short enough to be read whole. A place counts the items before it. */
    public static <T> Slice<T> of(List<T> all, long after, int limit) {
        List<T> items = all.stream().skip(after).limit(limit).toList();
        return new Slice<>(items, after < all.size() - limit ? after + limit : null);
    }

    /** From the rows of a query that asked for one more than the limit. */
    static <R, T> Slice<T> of(List<R> rows, int limit, Function<R, Long> place, Function<R, T> item) {
        return new Slice<>(
                rows.stream().limit(limit).map(item).toList(),
                rows.size() > limit ? place.apply(rows.get(limit - 1)) : null);
    }
}
