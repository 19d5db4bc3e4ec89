package dev.botyard.http.replays;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.engine.Position;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Secrets;
import dev.botyard.service.play.history.Recordings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Many edits leave every score as it was: another step on an empty floor, another seed for a given board. Checksums
 * show where they are. They cover what was read, not its spelling, and they are no signature.
 */
final class Checksums {
    private static final int BYTES = 4;
    private static final ObjectMapper TREES =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private Checksums() {}

    /** Only rules that differ from their defaults count, so that a later release's new rule changes no checksum. */
    static String ofStart(GameAdapter<?> adapter, Seed seed, Position start) {
        Map<String, Object> rules = new HashMap<>(start.rules().values());
        rules.entrySet().removeAll(adapter.defaultRules().values().entrySet());
        Map<String, Object> setup =
                TREES.convertValue(adapter.setup(start, GameAdapter.Sight.SPECTATOR), new TypeReference<>() {});
        setup.put("rules", rules);
        return of(List.of(seed.text(), start.turn(), setup));
    }

    static String ofTurn(GameAdapter<?> adapter, Recordings.Turn turn) {
        List<@Nullable Object> parts = new ArrayList<>(List.of(turn.number()));
        for (Recordings.Play play : turn.plays()) {
            parts.add(Words.of(play.origin()));
            parts.add(play.played() == null ? null : adapter.plainView(play.played()));
        }
        return of(parts);
    }

    private static String of(Object parts) {
        return HexFormat.of().formatHex(Secrets.sha256(Json.writeSorted(parts)), 0, BYTES);
    }
}
