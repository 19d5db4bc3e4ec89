package dev.botyard.http.players;

import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.admission.RateKind;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Rate;
import dev.botyard.service.players.Operator;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What this server's operator allows, so that a client can pace itself. */
@Path("/v1/limits")
public class LimitsResource {
    record RateView(String name, String per, int requests, long seconds) {}

    record AppLimitsView(RateView rate, int openGames, int players, long storedBytesPerDay) {}

    record LimitsView(
            List<RateView> rates,
            @Nullable Integer openGames,
            @Nullable Integer savedScripts,
            @Nullable Integer pupils,
            @Nullable Integer waits,
            @Nullable Long storedBytesPerDay,
            @Nullable AppLimitsView app,
            long uploadSeconds,
            boolean registrationCodeRequired) {}

    private final Call call;
    private final LimitSettings settings;
    private final Operator operator;

    LimitsResource(Call call, LimitSettings settings, Operator operator) {
        this.call = call;
        this.settings = settings;
        this.operator = operator;
    }

    @GET
    public Response limits() {
        boolean enabled = settings.enabled();
        return Replies.ok(
                call.viewer(),
                new LimitsView(
                        enabled
                                ? Stream.of(RateKind.values())
                                        .filter(kind -> kind != RateKind.APP)
                                        .map(this::view)
                                        .toList()
                                : List.of(),
                        enabled ? settings.openGames() : null,
                        enabled ? settings.savedScripts() : null,
                        enabled ? settings.pupils() : null,
                        enabled ? settings.waits() : null,
                        enabled ? settings.storedBytes().asLongValue() : null,
                        enabled
                                ? new AppLimitsView(
                                        view(RateKind.APP),
                                        settings.appOpenGames(),
                                        settings.appPlayers(),
                                        settings.appStoredBytes().asLongValue())
                                : null,
                        settings.uploadTime().toSeconds(),
                        operator.requiresRegistrationCode()));
    }

    private RateView view(RateKind kind) {
        Rate rate = kind.in(settings);
        return new RateView(
                Words.of(kind), kind.per(), rate.requests(), rate.period().toSeconds());
    }
}
