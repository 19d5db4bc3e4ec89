package dev.botyard.games.mining;

import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Trials;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Plays one mining turn for each of many programs, and stores nothing. */
@Singleton
public class CandidateSearch {
    public static final int MOST_CANDIDATES = 1_000;

    /** At least one candidate for {@code seat}, each against {@code reply}. All have been reviewed. */
    public record Search(
            MiningPosition start, int seat, List<MiningProgram> candidates, MiningProgram reply, boolean positions) {}

    private final ComputePool pool;

    CandidateSearch(ComputePool pool) {
        this.pool = pool;
    }

    /** Each outcome goes to the consumer as it is found; it may throw to stop the search. */
    public void run(Player player, Search search, Consumer<Trials.Outcome> outcomes) {
        Trials trials = new Trials(search.start(), search.seat(), search.reply());
        Iterator<MiningProgram> candidates = search.candidates().iterator();
        pool.run(player.rowId(), new ComputePool.Work() {
            @Override
            public boolean step() {
                outcomes.accept(trials.play(candidates.next(), search.positions()));
                return candidates.hasNext();
            }

            @Override
            public long effort() {
                return trials.effort();
            }
        });
    }
}
