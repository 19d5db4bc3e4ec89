package dev.botyard.engine.mining.program;

import static dev.botyard.engine.mining.Refusals.faultsOf;
import static dev.botyard.engine.mining.Refusals.messagesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Message;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.RawBlock;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockFormTest {
    private static final RawBlock MINE = action("mine", null);

    @Test
    void theNormalFormHasLowerCaseOpsAndLoopMembersOnLoopsAlone() {
        MiningProgram program =
                program(new RawBlock("Mine", null, List.of(), "a"), new RawBlock("LOOP", null, null, "b"));

        assertThat(program.blocks()).containsExactly(action("mine", "a"), new RawBlock("loop", 1, List.of(), "b"));
        assertThat(program.source()).isNull();
    }

    @Test
    void programsAreEqualWhateverTheirForm() {
        MiningProgram text = MiningProgram.fromText("loop 2 { mine }");

        assertThat(program(loop(2, MINE))).isEqualTo(text).hasSameHashCodeAs(text);
    }

    @Test
    void idsAndLoopsTellProgramsApart() {
        assertThat(program(MINE)).isNotEqualTo(program(action("mine", "a"))).isNotEqualTo(program(loop(1, MINE)));
    }

    @Test
    void aLoopCostsItsBlocksWhateverItsCount() {
        assertThat(program(loop(10, MINE, MINE), MINE, loop(5)).cost()).isEqualTo(3);
    }

    @Test
    void everyFaultIsReportedWithItsPointer() {
        assertThat(faultsOf(() -> program(
                        loop(0, MINE, action("jump", null)),
                        null,
                        action(null, null),
                        new RawBlock("mine", 1, List.of(MINE), null),
                        loop(11, loop(1), null))))
                .containsExactly(
                        "/blocks/0/times out_of_range",
                        "/blocks/0/body/1/op unknown_block",
                        "/blocks/1 required",
                        "/blocks/2/op required",
                        "/blocks/3/times not_a_loop",
                        "/blocks/3/body not_a_loop",
                        "/blocks/4/times out_of_range",
                        "/blocks/4/body/0 nested_loop",
                        "/blocks/4/body/1 required");
    }

    @Test
    void aFaultRepeatsItsBlocksId() {
        assertThat(messagesOf(() -> program(loop(2, action("mien", "b7")))))
                .containsExactly(new Message(
                        "/blocks/0/body/0/op",
                        "unknown_block",
                        "There is no block `mien`. Did you mean `mine`?",
                        null,
                        "b7"));
    }

    @Test
    void anIdHasAtMostTwoHundredCharacters() {
        RawBlock longest = action("mine", "🤖".repeat(200));

        assertThat(program(longest).blocks()).containsExactly(longest);
        assertThat(faultsOf(() -> program(action("mine", "x".repeat(201))))).containsExactly("/blocks/0/id too_long");
    }

    @Test
    void aProgramHoldsTwoHundredBlocksLoopsIncluded() {
        RawBlock full = new RawBlock("loop", 1, Collections.nCopies(199, MINE), null);

        assertThat(program(full).cost()).isEqualTo(199);
        assertThat(faultsOf(() -> program(MINE, full, MINE))).containsExactly("/blocks/1/body/198 too_many_blocks");
    }

    private static MiningProgram program(RawBlock... blocks) {
        return MiningProgram.fromBlocks(Arrays.asList(blocks));
    }

    private static RawBlock action(String op, String id) {
        return new RawBlock(op, null, null, id);
    }

    private static RawBlock loop(int times, RawBlock... body) {
        return new RawBlock("loop", times, Arrays.asList(body), null);
    }
}
