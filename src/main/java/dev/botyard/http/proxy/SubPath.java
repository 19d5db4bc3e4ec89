package dev.botyard.http.proxy;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/**
 * The path that a proxy took off the front of a request, and names in {@code X-Forwarded-Prefix}. Anyone may send that
 * header, since it changes only their own answer and cannot name another host.
 */
@Singleton
public class SubPath {
    /** Nothing that needs escaping in a header, a page, JSON or YAML, and no empty or dot segment. */
    private static final Pattern HARMLESS = Pattern.compile("(?:/[\\w~%-][\\w~%.-]{0,99}){1,10}/?");

    /** A caller's own text, which is quoted, or the start of one of our paths. */
    private static final Pattern QUOTE_OR_PATH = Pattern.compile("(`[^`]*`)|(?<= )(?=/(?:v1|q)/)");

    /** Above every filter that may answer. */
    private static final int PRIORITY = 900;

    void install(@Observes Filters filters) {
        filters.register(SubPath::prefixLocation, PRIORITY);
    }

    /** Such as {@code /botyard}, and empty with no proxy. */
    static String of(RoutingContext context) {
        String prefix = context.request().getHeader("X-Forwarded-Prefix");
        return prefix != null && HARMLESS.matcher(prefix).matches() ? prefix.replaceFirst("/$", "") : "";
    }

    /** A sentence, with the paths in it as this caller must write them. */
    public static String inSentence(String sentence, RoutingContext context) {
        String prefix = of(context);
        return QUOTE_OR_PATH.matcher(sentence).replaceAll(found -> found.group(1) == null ? prefix : "$1");
    }

    /** As the answer leaves, so that a receipt stores no prefix and is right by whichever way it is asked for again. */
    private static void prefixLocation(RoutingContext context) {
        String prefix = of(context);
        if (!prefix.isEmpty()) {
            context.addHeadersEndHandler(end -> {
                MultiMap headers = context.response().headers();
                String location = headers.get(HttpHeaders.LOCATION);
                if (location != null && location.startsWith("/")) {
                    headers.set(HttpHeaders.LOCATION, prefix + location);
                }
            });
        }
        context.next();
    }
}
