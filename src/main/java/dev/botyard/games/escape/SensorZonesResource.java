package dev.botyard.games.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Words;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.SensorZone;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

@Path("/v1/game-types/escape/sensor-zones")
public class SensorZonesResource {
    record ZoneView(String sensor, Cell from, Cell to) {}

    record ZonesView(List<ZoneView> zones) {}

    private final Call call;

    SensorZonesResource(Call call) {
        this.call = call;
    }

    @GET
    public Response list() {
        Map<String, Object> rules = new HashMap<>();
        for (String rule : List.of("width", "height", "wrap")) {
            call.query().read(rule, text -> checked(rule, text)).ifPresent(value -> rules.put(rule, value));
        }
        List<ZoneView> zones = SensorZone.on(EscapeRules.of(rules)).stream()
                .map(zone -> new ZoneView(Words.of(zone.sensor()), zone.from(), zone.to()))
                .toList();
        return Replies.ok(call.viewer(), new ZonesView(zones));
    }

    /** The text as the value that JSON would give, once the rule has accepted it. */
    private static Object checked(String rule, String text) {
        Object value = text;
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            value = Boolean.valueOf(text);
        } else if (text.matches("-?[0-9]{1,9}")) {
            value = Integer.valueOf(text);
        }
        EscapeRules.of(Map.of(rule, value));
        return value;
    }
}
