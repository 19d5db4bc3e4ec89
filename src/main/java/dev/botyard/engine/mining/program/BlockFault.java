package dev.botyard.engine.mining.program;

import dev.botyard.engine.Words;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.text.Spelling;
import java.util.List;

/** A fault that a program can have in either form, so that it reads the same in both. */
record BlockFault(String code, String detail) {
    static final BlockFault NESTED_LOOP = new BlockFault("nested_loop", "A loop cannot hold another loop.");
    static final BlockFault TOO_MANY_BLOCKS = new BlockFault(
            "too_many_blocks", "A program holds at most " + MiningProgram.MAX_BLOCKS + " blocks, loops included.");

    static BlockFault unknownBlock(String word) {
        List<String> known = Words.all(Op.class);
        String advice = Spelling.closest(word, known)
                .map(meant -> "Did you mean `" + meant + "`?")
                .orElse("The blocks are " + String.join(", ", known) + ".");
        return new BlockFault("unknown_block", "There is no block " + Spelling.quote(word) + ". " + advice);
    }

    static BlockFault badCount(String count) {
        return new BlockFault(
                "out_of_range",
                "A loop repeats 1 to " + MiningProgram.MAX_LOOP_TIMES + " times, not " + Spelling.quote(count) + ".");
    }
}
