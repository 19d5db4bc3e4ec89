package dev.botyard.engine.mining;

import dev.botyard.engine.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A valid block: an action, or a loop whose body holds only actions. */
record Block(Op op, int times, List<Block> body, @Nullable String id) {
    static Block action(Op op, @Nullable String id) {
        return new Block(op, 1, List.of(), id);
    }

    static Block loop(int times, List<Block> body, @Nullable String id) {
        return new Block(Op.LOOP, times, List.copyOf(body), id);
    }

    boolean isLoop() {
        return op == Op.LOOP;
    }

    /** The actions of one pass. */
    List<Block> actions() {
        return isLoop() ? body : List.of(this);
    }

    int cost() {
        return isLoop() ? body.size() : 1;
    }

    RawBlock raw() {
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
