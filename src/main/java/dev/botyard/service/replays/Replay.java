package dev.botyard.service.replays;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.history.Recordings;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a replay file claims. Its start is legal, and each turn has one play per seat; the rest is yet to be checked.
 * @param script makes the numbered script anew; null to play the recorded moves instead
 * @param scores the final ones by seat, or none
 * @param edit the first part whose checksum is wrong
 */
public record Replay(
        GameModule module,
        Seed seed,
        Position start,

        @Nullable IntFunction<Program> script,
        List<Recordings.Turn> turns,
        @Nullable Integer endTurn,
        List<Integer> scores,
        Ending ending,
        @Nullable Difference edit) {

    /** Where a file parts from the rules: the turn, the place in the file, and a sentence for people. */
    public record Difference(int turn, String pointer, String detail) {}
}
