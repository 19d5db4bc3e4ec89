package dev.botyard.engine.mining.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.ActionListener;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.Grid;
import dev.botyard.engine.mining.program.Block;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LoopFolderTest {
    private static final List<Op> MOSTLY_AHEAD =
            List.of(Op.FORWARD, Op.FORWARD, Op.FORWARD, Op.FORWARD, Op.MINE, Op.MINE, Op.MINE, Op.LEFT, Op.BACKWARD);

    @Property(seed = "1", tries = 300)
    void withTunnelsTheSameActionsSucceedForNoMoreBlocks(@ForAll long number) {
        Seed seed = new Seed("fold/" + number);
        MiningPosition start =
                MiningSetup.of(MiningRules.of(Map.of("startEnergy", 10_000))).start(seed);
        List<Op> walk = successes(
                start, new Random(number).ints(60, 0, MOSTLY_AHEAD.size()).mapToObj(MOSTLY_AHEAD::get));

        List<Block> program = LoopFolder.longestStartWithTunnels(walk, 100);

        assertThat(successes(start, Stream.of(Block.unroll(program)))).isEqualTo(walk);
        assertThat(cost(program)).isLessThanOrEqualTo(cost(LoopFolder.longestStart(walk, 100)));
    }

    private static int cost(List<Block> program) {
        return program.stream().mapToInt(Block::cost).sum();
    }

    private static List<Op> successes(MiningPosition start, Stream<Op> actions) {
        List<String> rows = start.board().rows();
        Grid grid = new Grid(rows.get(0).length(), rows.size());
        BoardState state = new BoardState(start.rules(), grid, grid.tilesOf(rows), start.robots(), List.of());
        return actions.filter(action -> state.perform(state.robot(0), action, ActionListener.SILENT))
                .toList();
    }
}
