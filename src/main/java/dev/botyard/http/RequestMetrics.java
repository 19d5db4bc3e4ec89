package dev.botyard.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Times each API request until its answer begins. No label holds text that a client chose. */
@Singleton
class RequestMetrics {
    private static final Set<String> METHODS = Set.of("GET", "POST", "PUT", "PATCH", "DELETE");

    /** Above every filter that may answer. */
    private static final int PRIORITY = 900;

    private record Series(String method, int status) {}

    private final MeterRegistry meters;
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    RequestMetrics(MeterRegistry meters) {
        this.meters = meters;
        // Prometheus sees no increase in a series that begins at 1, so the first failure would raise no alert.
        meters.counter("botyard.refusals", "code", "internal_error");
    }

    void install(@Observes Filters filters) {
        filters.register(this::time, PRIORITY);
    }

    private void time(RoutingContext context) {
        if (context.request().path().startsWith("/v1/")) {
            long start = System.nanoTime();
            context.addHeadersEndHandler(
                    end -> timerFor(context).record(System.nanoTime() - start, TimeUnit.NANOSECONDS));
        }
        context.next();
    }

    private Timer timerFor(RoutingContext context) {
        String method = context.request().method().name();
        Series series = new Series(
                METHODS.contains(method) ? method : "other", context.response().getStatusCode());
        return timers.computeIfAbsent(series, this::register);
    }

    private Timer register(Series series) {
        return Timer.builder("botyard.requests")
                .tags("method", series.method(), "status", Integer.toString(series.status()))
                .serviceLevelObjectives(LongStream.of(5, 25, 100, 250, 1000, 5000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }
}
