package dev.botyard.http.problems;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Problem documents for the requests that Vert.x turns away before any filter runs, that of CORS included. */
@Singleton
class RouterProblems {
    void install(@Observes Router router) {
        router.errorHandler(400, context -> send(context, Problem.BAD_URL));
        router.route().order(Integer.MIN_VALUE).failureHandler(context -> {
            if (context.statusCode() == 400) {
                send(context, Problem.of(400, "bad_request", "The request's path or Host header cannot be read."));
            } else {
                context.next();
            }
        });
    }

    private static void send(RoutingContext context, Problem problem) {
        RequestId.assign(context);
        problem.send(context.response().putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*"));
    }
}
