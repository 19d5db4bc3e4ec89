package dev.botyard.http.admission;

import io.vertx.core.http.HttpMethod;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a request asks of the server, as far as its first line tells.
 *
 * @param kind what it counts against if it has a key
 */
record RouteCost(RateKind kind, Work work) {
    enum Work {
        ORDINARY,
        /** Runs as many turns or programs as the caller likes. */
        COMPUTING,
        /** Plays stored turns again, or ranks many contests. */
        REPLAYING,
        /** Goes on for as long as its caller has games, one part at a time. */
        EXPORTING
    }

    /** The router ignores these, so they must not make a path look like another. */
    private static final Pattern MATRIX_PARAMETERS = Pattern.compile(";[^/]*");

    /** All of an app's requests count against one rate. */
    RouteCost ofApp() {
        return new RouteCost(RateKind.APP, work);
    }

    /** Null outside the API. */
    static @Nullable RouteCost of(HttpMethod method, String path) {
        String plain =
                path.indexOf(';') < 0 ? path : MATRIX_PARAMETERS.matcher(path).replaceAll("");
        if (!plain.startsWith("/v1/")) {
            return null;
        }
        String[] parts = plain.substring("/v1/".length()).split("/", -1);
        String route = parts[0].equals("games") && parts.length > 2 ? "game/" + parts[2] : parts[0];
        if (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD)) {
            boolean exports = parts.length > 1 && parts[0].equals("games") && parts[1].equals("export");
            return new RouteCost(RateKind.READS, exports ? Work.EXPORTING : reading(route, parts));
        }
        return switch (route) {
            case "game/turns" ->
                new RouteCost(plain.contains("/drafts/") ? RateKind.DRAFTS : RateKind.MOVES, Work.ORDINARY);
            case "game/join", "game/decline", "game/resign", "game/autoplay" ->
                new RouteCost(RateKind.MOVES, Work.ORDINARY);
            case "game/advance" -> new RouteCost(RateKind.MOVES, Work.COMPUTING);
            case "programs" -> new RouteCost(RateKind.DRAFTS, Work.ORDINARY);
            case "players" ->
                new RouteCost(
                        plain.startsWith("/v1/players/me/scripts/") ? RateKind.DRAFTS : RateKind.CHANGES,
                        Work.ORDINARY);
            case "simulations", "steps", "candidates", "replays" -> new RouteCost(RateKind.CHANGES, Work.COMPUTING);
            default -> new RouteCost(RateKind.CHANGES, Work.ORDINARY);
        };
    }

    private static Work reading(String route, String[] parts) {
        return switch (route) {
            // Below a turn are only its drafts and submissions.
            case "game/turns" -> parts.length > 5 ? Work.ORDINARY : Work.REPLAYING;
            case "game/replay" -> Work.REPLAYING;
            case "classes" -> parts.length > 2 && parts[2].startsWith("results") ? Work.REPLAYING : Work.ORDINARY;
            case "leaderboards", "contests" -> List.of(parts).contains("samples") ? Work.COMPUTING : Work.ORDINARY;
            default -> Work.ORDINARY;
        };
    }
}
