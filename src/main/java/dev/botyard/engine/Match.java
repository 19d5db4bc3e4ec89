package dev.botyard.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game in play: a private, mutable position for one thread. Stored games, simulations and replays all use it. */
public interface Match {
    /**
     * Plays the open turn with one program per seat, each accepted by {@link Rules#reviewDraft}. The match must not
     * have ended.
     */
    void play(List<Program> programs, EventSink events);

    /** As {@link #play}, and any of the programs may be a {@link BotProgram}. */
    default void playWithBots(List<Program> programs, EventSink events) {
        play(chosenByBots(programs), events);
    }

    /** The programs, with what each {@link BotProgram} plays in the open turn in its place. */
    default List<Program> chosenByBots(List<Program> programs) {
        List<Program> chosen = new ArrayList<>(programs.size());
        for (Program program : programs) {
            chosen.add(program instanceof BotProgram bot ? houseBotProgram(bot.name(), chosen.size()) : program);
        }
        return chosen;
    }

    /**
     * What a seat did in the last turn, as a program that is no script and leads to the same events again. Null when
     * its script failed and so ended the game.
     */
    @Nullable
    Program played(int seat);

    /** Why a seat's script played nothing in the last turn, in a game that goes on after that. */
    default @Nullable Message error(int seat) {
        return null;
    }

    /** What one of {@link Game#houseBots} plays in the open turn. It sees only what a player sees. */
    Program houseBotProgram(String bot, int seat);

    /** As {@link Position#turn}. */
    int turn();

    int score(int seat);

    /** Null while the game goes on. */
    @Nullable
    Ending ending();

    Position position();

    /** A growing count of the work done, in script operations or their like, by which callers share a processor. */
    long effort();
}
