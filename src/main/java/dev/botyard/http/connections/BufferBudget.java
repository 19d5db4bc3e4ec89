package dev.botyard.http.connections;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What connections hold while they wait for their clients. When it is too much, the one that has held the most for the
 * longest is dropped. Conduct decides and not the address, which a careless client may share with a whole school.
 */
final class BufferBudget {
    private final long room;
    private final Set<Entry> entries = new HashSet<>();
    private long used;

    BufferBudget(long room) {
        this.room = room;
    }

    Entry entry(Runnable drop) {
        return new Entry(drop);
    }

    void dropWorst() {
        dropBeyond(-1, 1);
    }

    private void dropBeyond(long limit, int most) {
        for (int dropped = 0; dropped < most; dropped++) {
            Entry worst = removeWorstBeyond(limit);
            if (worst == null) {
                return;
            }
            worst.drop.run();
        }
    }

    private synchronized @Nullable Entry removeWorstBeyond(long limit) {
        if (used <= limit) {
            return null;
        }
        long now = System.nanoTime();
        Entry worst = null;
        for (Entry entry : entries) {
            if (worst == null || entry.blame(now) > worst.blame(now)) {
                worst = entry;
            }
        }
        if (worst != null) {
            worst.dropped = true;
            worst.record(0, 0);
        }
        return worst;
    }

    /** One connection's part. */
    final class Entry {
        private final Runnable drop;
        private volatile long bytes;
        private long since;
        private boolean dropped;

        private Entry(Runnable drop) {
            this.drop = drop;
        }

        /** @param lastMoved when the client last did its part, by {@link System#nanoTime} */
        void hold(long held, long lastMoved) {
            if (held > 0 || bytes > 0) {
                record(held, lastMoved);
                dropBeyond(room, held > 0 ? Integer.MAX_VALUE : 0);
            }
        }

        void release() {
            hold(0, 0);
        }

        private void record(long held, long lastMoved) {
            synchronized (BufferBudget.this) {
                long counted = dropped ? 0 : held;
                used += counted - bytes;
                bytes = counted;
                since = lastMoved;
                if (counted > 0) {
                    entries.add(this);
                } else {
                    entries.remove(this);
                }
            }
        }

        private double blame(long now) {
            return (double) bytes * (now - since);
        }
    }
}
