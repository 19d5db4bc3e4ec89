package dev.botyard.http.problems;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Answers the requests that Vert.x turns away before any filter runs, that of CORS included. */
@Singleton
class RouterProblems {
    void install(@Observes Router router) {
        router.errorHandler(400, context -> send(context, Problem.BAD_URL));
        router.route().order(Integer.MIN_VALUE).failureHandler(context -> {
            HttpServerRequest request = context.request();
            if (request.method().equals(HttpMethod.OPTIONS) && request.uri().equals("*")) {
                begin(context).end();
            } else if (context.statusCode() == 400
                    || (context.statusCode() == 404 && !request.path().startsWith("/"))) {
                send(context, Problem.of(400, "bad_request", "The request's path or Host header cannot be read."));
            } else {
                context.next();
            }
        });
    }

    private static void send(RoutingContext context, Problem problem) {
        problem.send(begin(context));
    }

    private static HttpServerResponse begin(RoutingContext context) {
        RequestId.assign(context);
        DateHeader.add(context);
        return context.response().putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    }
}
