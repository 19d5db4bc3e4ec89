package dev.botyard.games.escape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Program;
import dev.botyard.engine.escape.EscapePosition;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.Move;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.littlepython.Variables;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** These texts are in users' databases. Add cases; never edit one. */
class EscapeCodecTest {
    private static final String STORED = """
            {"rules":{"width":10,"height":7,"wrap":false,"robotsPerLevel":4,"turnLimit":300,\
            "crashScoring":"per_collision"},"turn":9,"level":2,"score":41,"player":23,"stairs":69,"robots":[50,4],\
            "heaps":[0],"variables":{"big":9223372036854775807,"move":97},"arrays":{"seen":"[1, [2, 3]]"},\
            "operationsUsed":5120}""";

    private static final EscapePosition POSITION = new EscapePosition(
            EscapeRules.of(Map.of("width", 10, "height", 7, "wrap", false, "crashScoring", "per_collision")),
            9,
            2,
            41,
            new Cell(3, 2),
            new Cell(9, 6),
            List.of(new Cell(0, 5), new Cell(4, 0)),
            List.of(new Cell(0, 0)),
            Variables.restore(Map.of("move", 97L, "big", Long.MAX_VALUE), Map.of("seen", "[1, [2, 3]]")),
            5120);

    private final EscapeCodec codec = new EscapeCodec();

    @Test
    void formatOneHoldsAWholePosition() {
        assertThat(codec.readPosition(STORED)).isEqualTo(POSITION);
        assertThat(codec.writePosition(POSITION)).isEqualTo(STORED);
    }

    @Test
    void aCheckpointLeavesOutTheVariables() {
        EscapePosition checkpoint = (EscapePosition) codec.readPosition(codec.writeCheckpoint(POSITION));

        assertThat(checkpoint.variables()).isEqualTo(Variables.NONE);
        assertThat(checkpoint)
                .usingRecursiveComparison()
                .ignoringFields("variables")
                .isEqualTo(POSITION);
    }

    @Test
    void formatOneHoldsMovesAndScripts() {
        Map<String, Program> programs = Map.of(
                "{\"move\":\"northeast\"}",
                Move.NORTHEAST,
                "{\"source\":\"move = x_dir\"}",
                new ScriptProgram("move = x_dir"));

        programs.forEach((stored, program) -> {
            assertThat(codec.readProgram(stored)).isEqualTo(program);
            assertThat(codec.writeProgram(program)).isEqualTo(stored);
        });
    }
}
