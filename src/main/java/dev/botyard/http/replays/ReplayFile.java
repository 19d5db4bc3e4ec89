package dev.botyard.http.replays;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.botyard.engine.InvalidInput;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.Body;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Format 1, as it is written and as it comes back with anything missing. People keep these, so it never changes. */
record ReplayFile(
        @Nullable Integer format,
        @Nullable String type,
        @Nullable String id,
        @Nullable String createdAt,
        @Nullable String seed,
        @Nullable List<Seat> seats,
        @Nullable Start start,
        @Nullable List<String> scripts,
        @Nullable Boolean rerunScripts,
        @Nullable List<Turn> turns,
        @Nullable Integer endTurn,
        @Nullable Result result) {
    static final int FORMAT = 1;

    record Seat(
            @Nullable Integer seat,
            @Nullable Player player,
            @Nullable String bot,
            @Nullable Integer score) {}

    record Player(@Nullable String id, @Nullable String name) {}

    @JsonPropertyOrder({"turn", "setups", "checksum"})
    record Start(
            @Nullable Integer turn,
            @ModuleMembers(ModuleMembers.Part.SETUP) Map<String, Object> setups,
            @Nullable String checksum) {}

    record Turn(
            @Nullable Integer turn,
            @Nullable List<Play> seats,
            @Nullable String checksum) {}

    record Play(
            @Nullable Integer seat,
            @Nullable String origin,
            @Nullable ProgramJson program,
            @Nullable Integer script,
            @Nullable Integer score) {}

    record Result(
            @Nullable String reason,
            @Nullable Integer winner,
            @Nullable ScriptError error) {}

    record ScriptError(
            @Nullable String pointer,
            @Nullable String code,
            @Nullable String detail,
            @Nullable Integer line,
            @Nullable Integer column) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Head(@Nullable Integer format) {}

    /** The format is read first and alone, since a later one may have members of any shape. */
    static ReplayFile in(Body body) {
        Integer format = body.json(Head.class).format();
        if (format != null && format != FORMAT) {
            throw new InvalidInput(
                    "/format",
                    "unknown_format",
                    "This server reads replays whose `format` is " + FORMAT + ", not " + format
                            + ". A newer file needs a newer Botyard.");
        }
        return body.json(ReplayFile.class);
    }

    /** The same file for checking by its moves alone. */
    ReplayFile withoutRerun(@Nullable Start plainStart) {
        return new ReplayFile(
                format, type, id, createdAt, seed, seats, plainStart, scripts, false, turns, endTurn, result);
    }
}
