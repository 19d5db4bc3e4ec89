package dev.botyard.platform;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Semaphore;

/** Hands out cores in the order of asking. Requests go first, but a waiting job gets every eighth turn. */
final class Cores {
    private static final int REQUESTS_BEFORE_A_JOB = 7;

    enum Line {
        REQUESTS,
        JOBS
    }

    private final Queue<Semaphore> requests = new ArrayDeque<>();
    private final Queue<Semaphore> jobs = new ArrayDeque<>();
    private int free;
    private int overtaken;

    Cores(int count) {
        free = count;
    }

    void take(Line line) {
        join(line, 0).acquireUninterruptibly();
    }

    /** Gives up a core and waits for the next. As one step, or a job would slip in between every two slices of a request. */
    void giveWay(Line line) {
        join(line, 1).acquireUninterruptibly();
    }

    synchronized void release() {
        free++;
        handOut();
    }

    private synchronized Semaphore join(Line line, int released) {
        Semaphore turn = new Semaphore(0);
        (line == Line.REQUESTS ? requests : jobs).add(turn);
        free += released;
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
