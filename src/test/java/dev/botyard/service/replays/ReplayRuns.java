package dev.botyard.service.replays;

/** Judges a replay without a service around it. */
public final class ReplayRuns {
    private ReplayRuns() {}

    /** Null if the rules lead to what it claims. */
    public static Replay.Difference firstDifference(Replay replay) {
        ReplayRun run = new ReplayRun(replay, ReplayJudge.Trace.NONE);
        boolean more = true;
        while (more) {
            more = run.step();
        }
        return run.difference();
    }
}
