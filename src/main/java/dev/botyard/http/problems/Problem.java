package dev.botyard.http.problems;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.botyard.platform.Refusal;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A problem document. Its type is RFC 9457's default, so the title is the status's phrase and the code tells causes apart. */
public record Problem(
        String title,
        int status,
        String code,
        String detail,
        @Nullable List<MessageView> errors,
        @JsonIgnore long retryAfterSeconds) {
    public static final Problem BAD_URL = of(
            400,
            "bad_url",
            "The URL has a stray `%`, or a character such as `{` or `|` that needs a % escape. If it holds a placeholder, put the value there.");

    public static Problem of(int status, String code, String detail) {
        return of(status, code, detail, 1);
    }

    private static Problem of(int status, String code, String detail, long retryAfterSeconds) {
        String title = HttpResponseStatus.valueOf(status).reasonPhrase();
        return new Problem(title, status, code, detail, null, retryAfterSeconds);
    }

    public static Problem of(Refusal refusal) {
        int status = switch (refusal.kind()) {
            case UNREADABLE -> 400;
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;

            case UNSUPPORTED_FORMAT -> 415;
            case INVALID -> 422;
            case OVER_LIMIT -> 429;
            case UNAVAILABLE -> 503;
        };
        return of(status, refusal.code(), refusal.detail(), refusal.retryAfterSeconds());
    }

    static Problem invalid(String code, List<MessageView> errors) {
        MessageView first = errors.get(0);
        String place = first.line() == null ? "" : "Line " + first.line() + ", column " + first.column() + ": ";
        return new Problem(
                HttpResponseStatus.UNPROCESSABLE_ENTITY.reasonPhrase(), 422, code, place + first.detail(), errors, 0);
    }

    /** For a request that has not reached a resource. */
    public void send(HttpServerResponse response) {
        headers().forEach(response::putHeader);
        response.setStatusCode(status).end(ProblemWriter.publish(this, RequestId.of(response)));
    }

    public Response.ResponseBuilder reply() {
        Response.ResponseBuilder reply = Response.status(status).entity(this);
        headers().forEach(reply::header);
        return reply;
    }

    private Map<String, String> headers() {
        Map<String, String> headers =
                new HashMap<>(Map.of("Content-Type", "application/problem+json", "Cache-Control", "no-store"));
        if (status == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        } else if (status == 429 || status == 503) {
            headers.put("Retry-After", Long.toString(retryAfterSeconds));
        }
        return headers;
    }
}
