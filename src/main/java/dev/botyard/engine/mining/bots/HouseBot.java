package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.program.Block;
import java.util.List;

/** Works out one turn's program, on a board that it may change. */
public interface HouseBot {
    /** A step of a search takes about as long as this many script operations. */
    int EFFORT_PER_SEARCH_STEP = 50;

    List<Block> program();

    long searchSteps();
}
