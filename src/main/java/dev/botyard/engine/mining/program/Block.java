package dev.botyard.engine.mining.program;

import dev.botyard.engine.Words;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.RawBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A valid block: an action, or a loop whose body holds only actions. */
public record Block(
        Op op, int times, List<Block> body, @Nullable String id) {
    private static final Map<String, Op> OPS_BY_WORD =
            Arrays.stream(Op.values()).collect(Collectors.toUnmodifiableMap(Words::of, op -> op));

    /** The op that a word names in any letter case, if any. */
    static @Nullable Op opNamed(String word) {
        return OPS_BY_WORD.get(word.toLowerCase(Locale.ROOT));
    }

    public static Block action(Op op, @Nullable String id) {
        return new Block(op, 1, List.of(), id);
    }

    public static Block loop(int times, List<Block> body, @Nullable String id) {
        return new Block(Op.LOOP, times, List.copyOf(body), id);
    }

    /** The action of each tick. */
    public static Op[] unroll(List<Block> blocks) {
        List<Op> actions = new ArrayList<>();
        for (Block block : blocks) {
            for (int iteration = 0; iteration < block.times(); iteration++) {
                for (Block action : block.actions()) {
                    actions.add(action.op());
                }
            }
        }
        return actions.toArray(Op[]::new);
    }

    public boolean isLoop() {
        return op == Op.LOOP;
    }

    /** The actions of one pass. */
    List<Block> actions() {
        return isLoop() ? body : List.of(this);
    }

    public int cost() {
        return isLoop() ? body.size() : 1;
    }

    public RawBlock raw() {
        if (!isLoop()) {
            return new RawBlock(Words.of(op), null, null, id);
        }
        return new RawBlock(
                Words.of(op),
                times,
                body.stream().<@Nullable RawBlock>map(Block::raw).toList(),
                id);
    }
}
