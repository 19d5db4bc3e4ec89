package dev.botyard.http.connections;

import io.vertx.core.http.HttpServerRequest;
import java.util.Map;

/** Estimates the memory that a request's URL and headers take. */
public final class HeaderSizes {
    /** A browser's head costs less. It is part of what any connection or request costs, and is not counted apart. */
    public static final long ORDINARY = 8 * 1024;

    private static final int PER_LINE = 128;

    private HeaderSizes() {}

    public static long cost(HttpServerRequest request) {
        long cost = cost(request.uri().length(), 1);
        for (Map.Entry<String, String> header : request.headers()) {
            cost += cost(header.getKey().length() + header.getValue().length(), 1);
        }
        return cost;
    }

    /** The text is held by the decoder and again as strings, and each line becomes several objects. */
    static long cost(int bytes, int lines) {
        return 2L * bytes + (long) PER_LINE * lines;
    }
}
