package dev.botyard.engine.mining;

import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.mining.program.Block;
import dev.botyard.engine.mining.program.BlockReader;
import dev.botyard.engine.mining.program.TextReader;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A valid program of blocks, unrolled once. Programs with the same blocks and ids are equal, whatever their form. */
public final class MiningProgram implements Program {
    public static final int MAX_BLOCKS = 200;
    public static final int MAX_LOOP_TIMES = 10;
    public static final int MAX_SOURCE_BYTES = 64 * 1024;
    public static final int MAX_ID_LENGTH = 200;
    public static final MiningProgram EMPTY = new MiningProgram(List.of());

    private final List<Block> blocks;
    private final @Nullable String source;
    /** Where each top-level block starts in the source. */
    private final List<Location> places;

    private final int cost;
    private final Op[] actions;

    MiningProgram(List<Block> blocks) {
        this(blocks, null, List.of());
    }

    private MiningProgram(List<Block> blocks, @Nullable String source, List<Location> places) {
        this.blocks = List.copyOf(blocks);
        this.source = source;
        this.places = List.copyOf(places);
        this.cost = blocks.stream().mapToInt(Block::cost).sum();
        this.actions = Block.unroll(blocks);
    }

    /** Throws {@link InvalidInput} with pointers such as {@code /blocks/0/body/1/op}. */
    public static MiningProgram fromBlocks(List<@Nullable RawBlock> blocks) {
        return new MiningProgram(BlockReader.read(blocks));
    }

    /** Throws {@link InvalidInput} with lines and columns. */
    public static MiningProgram fromText(String source) {
        TextReader.Parsed parsed = TextReader.read(source);
        return new MiningProgram(parsed.blocks(), source, parsed.places());
    }

    /** The normal form: each op in lower case, and {@code times} and {@code body} on loops alone. */
    public List<RawBlock> blocks() {
        return blocks.stream().map(Block::raw).toList();
    }

    /** The text that this was read from, if any. */
    public @Nullable String source() {
        return source;
    }

    /** What the program counts against the block budget. */
    public int cost() {
        return cost;
    }

    @Override
    public boolean isScript() {
        return false;
    }

    int ticks() {
        return actions.length;
    }

    Op actionAt(int tick) {
        return actions[tick];
    }

    /** The origin of each tick's action. Only events need it, so it is not kept. */
    List<Step> steps() {
        List<Step> steps = new ArrayList<>(actions.length);
        for (int index = 0; index < blocks.size(); index++) {
            Block block = blocks.get(index);
            if (!block.isLoop()) {
                steps.add(new Step(steps.size(), pointerTo(index), block.id(), null));
            }
            for (int iteration = 0; iteration < block.times(); iteration++) {
                for (int inner = 0; inner < block.body().size(); inner++) {
                    String path = pointerTo(index) + "/body/" + inner;
                    steps.add(
                            new Step(steps.size(), path, block.body().get(inner).id(), iteration));
                }
            }
        }
        return steps;
    }

    /** How many leading top-level blocks fit a budget. */
    int blocksWithin(int budget) {
        int spent = 0;
        for (int index = 0; index < blocks.size(); index++) {
            spent += blocks.get(index).cost();
            if (spent > budget) {
                return index;
            }
        }
        return blocks.size();
    }

    MiningProgram cutTo(int budget) {
        return cost <= budget ? this : new MiningProgram(blocks.subList(0, blocksWithin(budget)));
    }

    /** A message that points at a top-level block in the form in which the program came. */
    Message messageAbout(int index, String code, String detail) {
        return source == null
                ? new Message(
                        pointerTo(index), code, detail, null, blocks.get(index).id())
                : Message.inSource(code, detail, places.get(index));
    }

    private static String pointerTo(int index) {
        return "/blocks/" + index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MiningProgram program && blocks.equals(program.blocks);
    }

    @Override
    public int hashCode() {
        return blocks.hashCode();
    }

    /** The text form, without ids. */
    @Override
    public String toString() {
        return text(blocks);
    }

    private static String text(List<Block> blocks) {
        return blocks.stream()
                .map(block -> block.isLoop()
                        ? "loop " + block.times() + " { " + text(block.body()) + " }"
                        : Words.of(block.op()))
                .collect(Collectors.joining("; "));
    }
}
