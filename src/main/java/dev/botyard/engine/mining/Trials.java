package dev.botyard.engine.mining;

import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays one turn again and again, each time with another candidate program for one seat. For one thread. */
public final class Trials {
    private static final Seed ANY_SEED = new Seed("trials");

    private final MiningMatch start;
    private final MiningMatch match;
    private final int seat;
    private final MiningProgram reply;

    /**
     * What one candidate led to. Unless the duel ended, the next turn is open and its recharge is done.
     *
     * @param robots by seat
     * @param position only if it was asked for
     */
    public record Outcome(
            List<Robot> robots,
            @Nullable Ending ending,
            @Nullable MiningPosition position) {}

    /** The other seat always plays {@code reply}. Any program that is over the budget is cut, as a draft is. */
    public Trials(MiningPosition position, int seat, MiningProgram reply) {
        this(ANY_SEED, position, seat, reply);
    }

    /** The reply may be a script or a house bot too, which chooses here, once. The seed is for {@code rand}. */
    public Trials(Seed seed, MiningPosition position, int seat, Program reply) {
        this.start = new MiningMatch(seed, position);
        this.match = new MiningMatch(seed, position);
        this.seat = seat;
        this.reply = start.choose(1 - seat, reply).cutTo(position.rules().blockBudget());
    }

    public Outcome play(MiningProgram candidate, boolean withPosition) {
        return play((Program) candidate, withPosition);
    }

    /** The candidate may be blocks, a script or a house bot. */
    public Outcome play(Program candidate, boolean withPosition) {
        match.goBackTo(start);
        MiningProgram blocks = match.choose(seat, candidate);
        match.play(seat == 0 ? blocks : reply, seat == 0 ? reply : blocks, EventSink.NONE);
        return new Outcome(match.robots(), match.ending(), withPosition ? match.position() : null);
    }

    /** Why the last candidate played nothing, if it was a script that failed. */
    public @Nullable Message error() {
        return match.error(seat);
    }

    /** As {@link dev.botyard.engine.Match#effort}, for all candidates so far. */
    public long effort() {
        return start.effort() + match.effort();
    }
}
