package dev.botyard.platform.compute;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;

/** Hands out cores in the order of asking. Requests go first, but a waiting job gets every eighth turn. */
final class Cores {
    private static final int REQUESTS_BEFORE_A_JOB = 7;

    enum Line {
        REQUESTS,
        JOBS
    }

    private final Deque<Semaphore> requests = new ArrayDeque<>();
    private final Deque<Semaphore> jobs = new ArrayDeque<>();
    private int free;
    private int overtaken;

    Cores(int count) {
        free = count;
    }

    void take(Line line) {
        join(line, false).acquireUninterruptibly();
    }

    /**
     * Gives up a core and waits for the next. As one step, or a job would slip in between every two slices of a request.
     * A job stays ahead of other jobs: their queue already makes them take turns, and each change of thread costs time.
     */
    void giveWay(Line line) {
        join(line, true).acquireUninterruptibly();
    }

    synchronized void release() {
        free++;
        handOut();
    }

    private synchronized Semaphore join(Line line, boolean holdsACore) {
        Semaphore turn = new Semaphore(0);
        if (line == Line.JOBS && holdsACore) {
            jobs.addFirst(turn);
        } else {
            (line == Line.REQUESTS ? requests : jobs).add(turn);
        }
        free += holdsACore ? 1 : 0;
        handOut();
        return turn;
    }

    private void handOut() {
        while (free > 0 && !(requests.isEmpty() && jobs.isEmpty())) {
            boolean jobsTurn = !jobs.isEmpty() && (requests.isEmpty() || overtaken >= REQUESTS_BEFORE_A_JOB);
            overtaken = jobsTurn || jobs.isEmpty() ? 0 : overtaken + 1;
            free--;
            (jobsTurn ? jobs : requests).remove().release();
        }
    }
}
