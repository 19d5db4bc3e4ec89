package dev.botyard.http.apps;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Ids;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.service.apps.App;
import dev.botyard.service.apps.Apps;
import dev.botyard.service.apps.Delivery;
import dev.botyard.service.apps.Webhooks;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An app's own settings, and its webhooks that failed. */
@Path("/v1/apps/me")
public class OwnAppResource {
    private static final Paging PAGING = new Paging("deliveries");

    record SettingsRequest(@Nullable Boolean turnEvents) {}

    record DeliveryView(
            UUID eventId,
            String type,
            String status,
            int attempts,
            String failure,
            @Nullable String lastAttemptAt,
            @Nullable String nextAttemptAt) {
        static DeliveryView of(Delivery delivery) {
            return new DeliveryView(
                    delivery.eventId(),
                    delivery.type(),
                    delivery.nextAttemptAt() == null ? "given_up" : "retrying",
                    delivery.attempts(),
                    delivery.failure(),
                    Json.time(delivery.lastAttemptAt()),
                    Json.time(delivery.nextAttemptAt()));
        }
    }

    private final Call call;
    private final Apps apps;
    private final Webhooks webhooks;

    OwnAppResource(Call call, Apps apps, Webhooks webhooks) {
        this.call = call;
        this.apps = apps;
        this.webhooks = webhooks;
    }

    @GET
    public Response read() {
        Player app = call.app();
        return Replies.ok(app, AppView.of(apps.read(app.id())));
    }

    @PATCH
    public Response change() {
        Player app = call.app();
        Boolean turnEvents = call.body().json(SettingsRequest.class).turnEvents();
        return Replies.ok(app, AppView.of(apps.change(app.id(), new App.Options(null, null, turnEvents))));
    }

    @GET
    @Path("/failed-deliveries")
    public Response failedDeliveries() {
        Player app = call.app();
        Page<Delivery> page =
                webhooks.failed(app, PAGING.cursor(call.query()).orElse(Long.MAX_VALUE), PAGING.limit(call.query()));
        return Replies.ok(app, PAGING.view(page.map(DeliveryView::of)));
    }

    @POST
    @Path("/events/{eventId}/resend")
    public Response resend(@PathParam("eventId") String eventId) {
        Player app = call.app();
        call.body().json(EmptyRequest.class);
        webhooks.sendAgain(app, Ids.parse(eventId).orElseThrow(Webhooks::noSuchEvent));
        return Replies.empty(204, app).build();
    }
}
