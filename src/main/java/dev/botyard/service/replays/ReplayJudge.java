package dev.botyard.service.replays;

import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.play.PastTurn;
import dev.botyard.service.players.Player;
import dev.botyard.service.replays.Replay.Difference;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Says whether the rules lead to what a replay claims. Its scripts are untrusted, so it runs in its player's turn. */
@Singleton
public class ReplayJudge {
    /** All callers with no key get one player's share of the cores between them. No player has this id. */
    private static final long STRANGERS = -1;

    /** Takes some of the turns as they are played. */
    public interface Trace {
        Trace NONE = new Trace() {
            @Override
            public boolean wants(int turn) {
                return false;
            }

            @Override
            public void take(PastTurn turn) {}
        };

        boolean wants(int turn);

        void take(PastTurn turn);
    }

    private final ComputePool pool;

    ReplayJudge(ComputePool pool) {
        this.pool = pool;
    }

    /** Null for a valid replay. Within one turn, the rules' word comes before a checksum's, since it says more. */
    public @Nullable Difference firstDifference(@Nullable Player player, Replay replay, Trace trace) {
        ReplayRun run = new ReplayRun(replay, trace);
        pool.run(player == null ? STRANGERS : player.rowId(), run);
        Difference played = run.difference();
        Difference edit = replay.edit();
        return edit == null || (played != null && played.turn() <= edit.turn()) ? played : edit;
    }
}
