package dev.botyard.http;

import dev.botyard.http.problems.AllowedMethods;
import dev.botyard.platform.Precondition;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code If-Match} and {@code If-None-Match}, as section 13 of RFC 9110 has them. */
public final class Preconditions {
    /** An entity tag, which may hold commas, or else any other member of the list. */
    private static final Pattern MEMBER = Pattern.compile("(W/)?\"([^\"]*)\"|[^,\\s]+");

    private Preconditions() {}

    /** {@code If-Match} compares strongly, so a weak tag in it matches nothing. */
    public static Precondition of(MultiMap headers) {
        List<String> ifMatch = headers.getAll(HttpHeaders.IF_MATCH);
        return new Precondition(
                ifMatch.isEmpty() ? null : states(ifMatch, false),
                states(headers.getAll(HttpHeaders.IF_NONE_MATCH), true));
    }

    /**
     * For a GET or HEAD that would get a 200: whether it gets a 304 instead. Refuses it if its {@code If-Match} is false.
     *
     * @param entityTag the answer's {@code ETag}, if it has one
     */
    public static boolean notModified(Precondition asked, @Nullable String entityTag) {
        String tag = entityTag == null ? null : entityTag.substring(entityTag.indexOf('"') + 1, entityTag.length() - 1);
        boolean weak = entityTag != null && entityTag.startsWith("W/");
        if (!asked.wants(true, weak ? null : tag)) {
            throw Precondition.failure();
        }
        return asked.rulesOut(true, tag);
    }

    /**
     * The target of a POST, a PATCH or most DELETEs has no tag, so its conditions need no look at what is stored. That of a POST
     * exists only if it can be read, as a list can and an action cannot.
     */
    static void requireOfUntagged(RoutingContext context) {
        HttpMethod method = context.request().method();
        MultiMap headers = context.request().headers();
        boolean conditional = headers.contains(HttpHeaders.IF_MATCH) || headers.contains(HttpHeaders.IF_NONE_MATCH);
        if (conditional && !method.equals(HttpMethod.PUT)) {
            of(headers)
                    .require(!method.equals(HttpMethod.POST)
                            || AllowedMethods.at(context).contains("GET"));
        }
    }

    private static Precondition.States states(List<String> lines, boolean weakToo) {
        boolean any = false;
        Set<String> tags = new HashSet<>();
        for (Matcher member = MEMBER.matcher(String.join(",", lines)); member.find(); ) {
            any |= member.group().equals("*");
            if (member.group(2) != null && (weakToo || member.group(1) == null)) {
                tags.add(member.group(2));
            }
        }
        return new Precondition.States(any, tags);
    }
}
