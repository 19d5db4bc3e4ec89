package dev.botyard.platform;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** A page of a list, and the place of its last item if more follow. A place is one or more numbers. */
public record Page<T>(List<T> items, List<Long> next) {
    /** From the rows of a query that asked for one more than the limit. */
    public static <T> Page<T> of(List<T> rows, int limit, ToLongFunction<T> place) {
        return ofPlaces(rows, limit, row -> List.of(place.applyAsLong(row)));
    }

    /** As {@link #of}, for an order that has more than one key. */
    public static <T> Page<T> ofPlaces(List<T> rows, int limit, Function<T, List<Long>> place) {
        return rows.size() > limit
                ? new Page<>(rows.subList(0, limit), place.apply(rows.get(limit - 1)))
                : new Page<>(rows, List.of());
    }

    /** From a list that is short enough to be read whole. A place counts the items up to it. */
    public static <T> Page<T> within(List<T> all, long after, int limit) {
        return of(all.stream().skip(after).toList(), limit, item -> after + limit);
    }

    public <R> Page<R> map(Function<T, R> mapper) {
        return new Page<>(items.stream().map(mapper).toList(), next);
    }
}
