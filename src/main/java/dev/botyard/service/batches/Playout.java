package dev.botyard.service.batches;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.platform.compute.ComputePool;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One game, played to its end with the same programs in every turn. */
final class Playout implements ComputePool.Work {
    /** A step is a few cheap turns, to keep the pool's bookkeeping out of the inner loop. */
    private static final int EFFORT_PER_STEP = 20_000;

    private final Match match;
    private final List<Program> programs;
    private final boolean hasBot;
    private final List<List<Message>> errors = List.of(new ArrayList<>(), new ArrayList<>());

    Playout(Match match, List<Program> programs) {
        this.match = match;
        this.programs = programs;
        this.hasBot = programs.stream().anyMatch(BotProgram.class::isInstance);
    }

    @Override
    public boolean step() {
        long limit = match.effort() + EFFORT_PER_STEP;
        do {
            match.play(hasBot ? match.chosenByBots(programs) : programs, EventSink.NONE);
            for (int seat = 0; seat < programs.size(); seat++) {
                note(seat, match.error(seat));
            }
        } while (match.ending() == null && match.effort() < limit);
        return match.ending() == null;
    }

    @Override
    public long effort() {
        return match.effort();
    }

    GameResult resultOf(int seat) {
        Ending ending = requireNonNull(match.ending());
        return new GameResult(
                seat,
                match.score(seat),
                programs.size() == 1 ? 0 : match.score(1 - seat),
                ending,
                ending.error() == null ? errors.get(seat) : List.of(ending.error()),
                errors.get(1 - seat));
    }

    private void note(int seat, @Nullable Message error) {
        if (error != null
                && errors.get(seat).stream()
                        .noneMatch(
                                known -> known.code().equals(error.code()) && Objects.equals(known.at(), error.at()))) {
            errors.get(seat).add(error);
        }
    }
}
