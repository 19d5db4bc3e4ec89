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
        @JsonIgnore Map<String, String> headers) {
    private static final String RETRY_AFTER = "Retry-After";
    private static final Map<String, String> HEADERS =
            Map.of("Content-Type", "application/problem+json", "Cache-Control", "no-store");

    public static final Problem BAD_URL = of(
            400,
            "bad_url",
            "The URL has a stray `%`, or a character such as `{` or `|` that needs a % escape. If it holds a placeholder, put the value there.");

    public static Problem of(int status, String code, String detail) {
        String title = HttpResponseStatus.valueOf(status).reasonPhrase();
        Problem problem = new Problem(title, status, code, detail, null, HEADERS);
        return switch (status) {
            case 401 -> problem.with("WWW-Authenticate", "Bearer");
            case 429, 503 -> problem.with(RETRY_AFTER, "1");
            default -> problem;
        };
    }

    public static Problem of(Refusal refusal) {
        int status = switch (refusal.kind()) {
            case UNREADABLE -> 400;
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case GONE -> 410;
            case PRECONDITION_FAILED -> 412;
            case UNSUPPORTED_FORMAT, UNSUPPORTED_COMPRESSION -> 415;
            case INVALID -> 422;
            case OVER_LIMIT -> 429;
            case UNAVAILABLE -> 503;
        };
        Problem problem = of(status, refusal.code(), refusal.detail());
        if (refusal.kind() == Refusal.Kind.UNSUPPORTED_COMPRESSION) {
            return problem.with("Accept-Encoding", "identity");
        }
        return problem.headers.containsKey(RETRY_AFTER)
                ? problem.with(RETRY_AFTER, Long.toString(refusal.retryAfterSeconds()))
                : problem;
    }

    static Problem invalid(String code, List<MessageView> errors) {
        MessageView first = errors.get(0);
        String place = first.line() == null ? "" : "Line " + first.line() + ", column " + first.column() + ": ";
        return new Problem(
                HttpResponseStatus.UNPROCESSABLE_ENTITY.reasonPhrase(),
                422,
                code,
                place + first.detail(),
                errors,
                HEADERS);
    }

    Problem with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Problem(title, status, code, detail, errors, more);
    }

    Problem withDetail(String newDetail) {
        return new Problem(title, status, code, newDetail, errors, headers);
    }

    /** For a request that has not reached a resource. */
    public void send(HttpServerResponse response) {
        headers.forEach(response::putHeader);
        response.setStatusCode(status).end(ProblemWriter.publish(this, RequestId.of(response)));
    }

    public Response.ResponseBuilder reply() {
        Response.ResponseBuilder reply = Response.status(status).entity(this);
        headers.forEach(reply::header);
        return reply;
    }
}
