package dev.botyard.engine.mining.program;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Faults;
import dev.botyard.engine.Message;
import dev.botyard.engine.Words;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.RawBlock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a program's block form, and reports every fault with the block's pointer and id. */
public final class BlockReader {
    private final Faults faults = new Faults();
    private int blocksSeen;

    private BlockReader() {}

    public static List<Block> read(List<@Nullable RawBlock> blocks) {
        BlockReader reader = new BlockReader();
        List<Block> read = reader.blocks(blocks, "/blocks/", false);
        reader.faults.throwIfAny();
        return read;
    }

    private List<Block> blocks(List<@Nullable RawBlock> given, String parent, boolean inLoop) {
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < given.size() && blocksSeen <= MiningProgram.MAX_BLOCKS; i++) {
            Block block = block(given.get(i), parent + i, inLoop);
            if (block != null) {
                blocks.add(block);
            }
        }
        return blocks;
    }

    private @Nullable Block block(@Nullable RawBlock raw, String pointer, boolean inLoop) {
        String id = raw == null ? null : id(raw.id(), pointer);
        if (++blocksSeen > MiningProgram.MAX_BLOCKS) {
            report(BlockFault.TOO_MANY_BLOCKS, pointer, id);
            return null;
        }
        if (raw == null) {
            report(new BlockFault("required", "A block must be an object with an `op`, not null."), pointer, null);
            return null;
        }
        Op op = op(raw.op(), pointer, id);
        if (op == null) {
            return null;
        }
        if (op != Op.LOOP) {
            return action(op, raw, pointer, id);
        }
        if (inLoop) {
            report(BlockFault.NESTED_LOOP, pointer, id);
            return null;
        }
        return loop(raw, pointer, id);
    }

    private @Nullable String id(@Nullable String id, String pointer) {
        if (id == null || id.codePointCount(0, id.length()) <= MiningProgram.MAX_ID_LENGTH) {
            return id;
        }
        String detail = "A block's `id` has at most " + MiningProgram.MAX_ID_LENGTH + " characters.";
        report(new BlockFault("too_long", detail), pointer + "/id", null);
        return null;
    }

    private @Nullable Op op(@Nullable String word, String pointer, @Nullable String id) {
        if (word == null) {
            report(new BlockFault("required", "`op` is required."), pointer + "/op", id);
            return null;
        }
        Op op = Block.opNamed(word);
        if (op == null) {
            report(BlockFault.unknownBlock(word), pointer + "/op", id);
        }
        return op;
    }

    private Block action(Op op, RawBlock raw, String pointer, @Nullable String id) {
        if (raw.times() != null) {
            report(onlyForLoops("times", op), pointer + "/times", id);
        }
        if (raw.body() != null && !raw.body().isEmpty()) {
            report(onlyForLoops("body", op), pointer + "/body", id);
        }
        return Block.action(op, id);
    }

    private Block loop(RawBlock raw, String pointer, @Nullable String id) {
        int times = requireNonNullElse(raw.times(), 1);
        if (times < 1 || times > MiningProgram.MAX_LOOP_TIMES) {
            report(BlockFault.badCount(Integer.toString(times)), pointer + "/times", id);
        }
        List<@Nullable RawBlock> body = raw.body();
        return Block.loop(times, body == null ? List.of() : blocks(body, pointer + "/body/", true), id);
    }

    private static BlockFault onlyForLoops(String member, Op op) {
        return new BlockFault(
                "not_a_loop", "Only a loop has `" + member + "`. To repeat `" + Words.of(op) + "`, put it in a loop.");
    }

    private void report(BlockFault fault, String pointer, @Nullable String id) {
        faults.add(new Message(pointer, fault.code(), fault.detail(), null, id));
    }
}
