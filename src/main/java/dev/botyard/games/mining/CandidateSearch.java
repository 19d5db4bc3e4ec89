package dev.botyard.games.mining;

import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.Trials;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Plays one mining turn for each of many programs, and stores nothing. */
@Singleton
public class CandidateSearch {
    public static final int MOST_CANDIDATES = 1_000;

    /** At least one candidate for {@code seat}, each against {@code reply}. All have been reviewed. */
    public record Search(
            Seed seed, MiningPosition start, int seat, List<Program> candidates, Program reply, boolean positions) {}

    private final ComputePool pool;

    CandidateSearch(ComputePool pool) {
        this.pool = pool;
    }

    /** Each outcome goes to the consumer as it is found, with its script's error; it may throw to stop the search. */
    public void run(Player player, Search search, BiConsumer<Trials.Outcome, @Nullable Message> outcomes) {
        Iterator<Program> candidates = search.candidates().iterator();
        pool.run(player.rowId(), new ComputePool.Work() {
            /** Made in the first step, since the reply may be a script. */
            private @Nullable Trials trials;

            @Override
            public boolean step() {
                if (trials == null) {
                    trials = new Trials(search.seed(), search.start(), search.seat(), search.reply());
                }
                outcomes.accept(trials.play(candidates.next(), search.positions()), trials.error());
                return candidates.hasNext();
            }

            @Override
            public long effort() {
                return trials == null ? 0 : trials.effort();
            }
        });
    }
}
