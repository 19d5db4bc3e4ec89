package dev.botyard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.http.json.Json;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** JSON answers, marked so that no cache gives one player's view to another. */
public final class Replies {
    private Replies() {}

    public static Response ok(@Nullable Player viewer, Object view) {
        return json(Response.Status.OK.getStatusCode(), viewer, Json.write(view))
                .build();
    }

    public static Response.ResponseBuilder json(int status, @Nullable Player viewer, String body) {
        return empty(status, viewer).type(MediaType.APPLICATION_JSON_TYPE).entity(body.getBytes(UTF_8));
    }

    /** For an answer that holds a key. */
    public static Response unstored(Response.ResponseBuilder answer) {
        return answer.header(HttpHeaders.CACHE_CONTROL, null)
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .build();
    }

    public static Response.ResponseBuilder empty(int status, @Nullable Player viewer) {
        return Response.status(status)
                .header(HttpHeaders.CACHE_CONTROL, viewer == null ? "no-cache" : "private")
                .header(HttpHeaders.VARY, "Authorization, Origin");
    }
}
