package dev.botyard.engine;

import dev.botyard.engine.chance.Seed;
import java.util.List;

/** One type of game. Seats, drafts, clocks and history know a game only through this interface. */
public interface Game {
    /** The name that requests and storage use: one lower-case word. */
    String type();

    int seats();

    /** The rules that a game of this type may set, in the order that they are shown. */
    List<Rule<?>> ruleBook();

    List<String> houseBots();

    /** What a seat plays when it has neither submitted nor drafted. */
    Program idleProgram();

    /** Whether a draft is still there in the next turn. A script always is. */
    boolean keepsDrafts();

    /** Starts play from a position of this game, which is left unchanged. */
    Match resume(Seed seed, Position position);
}
