package dev.botyard.platform.metrics;

import dev.botyard.platform.startup.StartupFailure;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionException;

/**
 * Serves {@code /q/metrics} on the main port, on one of its own, or nowhere. Each {@link MeterBinder} bean is bound at
 * the first scrape, so that numbers which are only read cost the start nothing.
 */
@Singleton
class MetricsEndpoint {
    private final MetricsSettings settings;
    private final PrometheusMeterRegistry registry;
    private final Instance<MeterBinder> binders;
    private boolean bound;

    MetricsEndpoint(MetricsSettings settings, PrometheusMeterRegistry registry, Instance<MeterBinder> binders) {
        this.settings = settings;
        this.registry = registry;
        this.binders = binders;
    }

    void install(@Observes Router main, Vertx vertx) {
        if (settings.enabled()) {
            Router router = settings.port().isPresent() ? Router.router(vertx) : main;
            router.get("/q/metrics").blockingHandler(this::answer, false);
            settings.port().ifPresent(port -> listen(vertx, router, port));
        }
    }

    private void listen(Vertx vertx, Router router, int port) {
        try {
            vertx.createHttpServer()
                    .requestHandler(router)
                    .listen(port, settings.host())
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        } catch (CompletionException | IllegalArgumentException refused) {
            throw new StartupFailure(
                    "The metrics port " + port + " on " + settings.host() + " is taken, or cannot be opened here.",
                    "Set BOTYARD_METRICS_PORT to another port, or check BOTYARD_METRICS_HOST.");
        }
    }

    private void answer(RoutingContext request) {
        bindOnce();
        request.response()
                .putHeader(HttpHeaders.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .end(registry.scrape());
    }

    private synchronized void bindOnce() {
        if (!bound) {
            binders.forEach(binder -> binder.bindTo(registry));
            bound = true;
        }
    }
}
