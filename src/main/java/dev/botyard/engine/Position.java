package dev.botyard.engine;

/** An immutable state of play, secrets included. With the seed and the programs it decides all later turns. */
public interface Position {
    Rules rules();

    /** The open turn, from 1, or the turn in which the game ended. */
    int turn();

    int score(int seat);
}
