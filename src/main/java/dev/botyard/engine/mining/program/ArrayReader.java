package dev.botyard.engine.mining.program;

import dev.botyard.engine.Words;
import dev.botyard.engine.littlepython.Output;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the array that a script left in {@code program}, such as {@code [[3, mine, forward], right]}. */
public final class ArrayReader {
    /** In the order of their numbers. */
    public static final List<Op> ACTIONS = List.of(Op.FORWARD, Op.BACKWARD, Op.LEFT, Op.RIGHT, Op.MINE, Op.PLACE);

    /** Far from any count, tile or facing, so that none of those passes for a block. */
    private static final int FIRST_NUMBER = 101;

    private static final String LOOP_FORM = "A loop starts with its count, as in `[3, mine, forward]`.";

    private final Location at;
    private int blocksSeen;

    private ArrayReader(Location at) {
        this.at = at;
    }

    /** The number that scripts know an action by. */
    public static int numberOf(Op action) {
        return FIRST_NUMBER + ACTIONS.indexOf(action);
    }

    /** Throws a {@link ScriptError} at the first fault. */
    public static List<Block> read(Output program) {
        if (!(program.value() instanceof List<?> items)) {
            throw new ScriptError(
                    "not_a_program",
                    "`program` is " + shown(program.value())
                            + ", but it must be a list of blocks, as in `program = [mine, forward]`.",
                    program.at());
        }
        ArrayReader reader = new ArrayReader(program.at());
        List<Block> blocks = new ArrayList<>();
        for (Object item : items) {
            int index = blocks.size();
            blocks.add(item instanceof List<?> loop ? reader.loop(loop, index) : reader.action(item, index, null));
        }
        return blocks;
    }

    private Block loop(List<?> loop, int index) {
        countBlock();
        if (loop.isEmpty() || !(loop.get(0) instanceof Long times) || actionOf(times) != null) {
            throw new ScriptError("missing_count", name(index, null) + " is a loop with no count. " + LOOP_FORM, at);
        }
        if (times < 1 || times > MiningProgram.MAX_LOOP_TIMES) {
            throw fault(BlockFault.badCount(times.toString()), name(index, 0));
        }
        List<Block> body = new ArrayList<>();
        for (int inner = 1; inner < loop.size(); inner++) {
            body.add(action(loop.get(inner), index, inner));
        }
        return Block.loop(times.intValue(), body, null);
    }

    private Block action(Object item, int index, @Nullable Integer inner) {
        countBlock();
        if (!(item instanceof Long number)) {
            throw fault(BlockFault.NESTED_LOOP, name(index, inner));
        }
        Op action = actionOf(number);
        if (action == null) {
            throw new ScriptError(
                    "unknown_block",
                    name(index, inner) + " is " + number + ", which is no block. The blocks are "
                            + String.join(", ", ACTIONS.stream().map(Words::of).toList())
                            + ". A loop has brackets of its own, as in `program = [[3, mine]]`.",
                    at);
        }
        return Block.action(action, null);
    }

    private void countBlock() {
        if (++blocksSeen > MiningProgram.MAX_BLOCKS) {
            throw fault(BlockFault.TOO_MANY_BLOCKS, "`program`");
        }
    }

    private ScriptError fault(BlockFault fault, String part) {
        return new ScriptError(fault.code(), part + " cannot be played. " + fault.detail(), at);
    }

    private static @Nullable Op actionOf(long number) {
        boolean isAction = number >= FIRST_NUMBER && number < FIRST_NUMBER + ACTIONS.size();
        return isAction ? ACTIONS.get((int) number - FIRST_NUMBER) : null;
    }

    private static String shown(Object number) {
        Op action = actionOf((Long) number);
        return action == null ? "the number " + number : "`" + Words.of(action) + "` alone";
    }

    private static String name(int index, @Nullable Integer inner) {
        return "`program[" + index + "]" + (inner == null ? "" : "[" + inner + "]") + "`";
    }
}
