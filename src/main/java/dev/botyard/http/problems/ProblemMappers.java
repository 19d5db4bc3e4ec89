package dev.botyard.http.problems;

import dev.botyard.engine.InvalidInput;
import dev.botyard.http.proxy.SubPath;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.InvalidProgram;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever a route throws into a problem document. */
class ProblemMappers {
    private static final Logger LOG = Logger.getLogger(ProblemMappers.class);

    /** RFC 6750's names for our codes. They are not for a caller who tried another scheme. */
    private static final Map<String, String> BEARER_ERRORS = Map.of(
            "invalid_key",
            "invalid_token",
            "not_the_operator",
            "insufficient_scope",
            "players_only",
            "insufficient_scope",
            "apps_only",
            "insufficient_scope",
            "managed_account",
            "insufficient_scope");

    private static final Pattern BEARER = Pattern.compile("bearer(\\s|$)", Pattern.CASE_INSENSITIVE);

    @ServerExceptionMapper
    Response refusal(Refusal refusal, RoutingContext request) {
        Problem problem = Problem.of(refusal).withDetail(SubPath.inSentence(refusal.detail(), request));
        String error = BEARER_ERRORS.get(refusal.code());
        String credentials = request.request().getHeader(HttpHeaders.AUTHORIZATION);
        if (error != null && credentials != null && BEARER.matcher(credentials).lookingAt()) {
            problem = problem.with(HttpHeaders.WWW_AUTHENTICATE, "Bearer error=\"" + error + "\"");
        }
        return problem.reply().build();
    }

    @ServerExceptionMapper
    Response invalidInput(InvalidInput invalid) {
        return Problem.invalid("invalid_request", MessageView.of(invalid.messages()))
                .reply()
                .build();
    }

    @ServerExceptionMapper
    Response invalidParameter(InvalidParameter invalid) {
        return Problem.invalid("invalid_request", invalid.views).reply().build();
    }

    @ServerExceptionMapper
    Response invalidProgram(InvalidProgram invalid) {
        return Problem.invalid("invalid_program", MessageView.of(invalid.messages()))
                .reply()
                .build();
    }

    @ServerExceptionMapper
    Response routing(WebApplicationException refused, RoutingContext request) {
        int status = refused.getResponse().getStatus();
        if (status != 404 && status != 405) {
            return Problem.of(status, "bad_request", "The request's URL or headers cannot be read.")
                    .reply()
                    .build();
        }
        // Quarkus says 404 for a wrong method too, where one resource's path is the start of another's.
        List<String> methods = AllowedMethods.at(request);
        if (methods.isEmpty()) {
            return refusal(
                    Refusal.notFound("route_not_found", "There is no such route. /q/openapi lists them all."), request);
        }
        String allowed = String.join(", ", methods);
        return Problem.of(
                        405,
                        "method_not_allowed",
                        "This route takes " + allowed + ", not "
                                + request.request().method() + ".")
                .reply()
                .header(HttpHeaders.ALLOW, allowed)
                .build();
    }

    @ServerExceptionMapper
    Response ourFault(Throwable failure) {
        LOG.error("A request failed", failure);
        return Problem.of(500, "internal_error", "Botyard failed at this request. The server's log has the cause.")
                .reply()
                .build();
    }
}
