package dev.botyard.engine.mining;

import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays one turn again and again, each time with another candidate program for one seat. For one thread. */
public final class Trials {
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
        this.start = new MiningMatch(position);
        this.match = new MiningMatch(position);
        this.seat = seat;
        this.reply = reply.cutTo(position.rules().blockBudget());
    }

    public Outcome play(MiningProgram candidate, boolean withPosition) {
        match.goBackTo(start);
        match.play(seat == 0 ? candidate : reply, seat == 0 ? reply : candidate, EventSink.NONE);
        return new Outcome(match.robots(), match.ending(), withPosition ? match.position() : null);
    }

    /** As {@link dev.botyard.engine.Match#effort}, for all candidates so far. */
    public long effort() {
        return match.effort();
    }
}
