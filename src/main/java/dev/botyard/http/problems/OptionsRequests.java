package dev.botyard.http.problems;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Answers an OPTIONS that is no CORS preflight. Quarkus would list the methods of the paths below it too. */
class OptionsRequests {
    /** After the request's admission, so that it counts against a rate like any other. */
    @ServerRequestFilter(preMatching = true, priority = Priorities.USER + 100)
    Optional<Response> answer(RoutingContext request) {
        if (!request.request().method().equals(HttpMethod.OPTIONS)) {
            return Optional.empty();
        }
        List<String> methods = AllowedMethods.at(request);
        if (methods.isEmpty()) {
            throw new NotFoundException();
        }
        return Optional.of(Response.ok()
                .header(HttpHeaders.ALLOW, String.join(", ", methods))
                .build());
    }
}
