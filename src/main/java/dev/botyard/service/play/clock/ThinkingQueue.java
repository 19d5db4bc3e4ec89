package dev.botyard.service.play.clock;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Overdue games whose turn needs thought, shared out by host: the one whose games have taken the least time goes next.
 * So a host with many slow games delays another's by one turn at most.
 */
final class ThinkingQueue {
    record Entry(UUID game, long hostId) {}

    private static final class Host {
        private final Deque<Entry> waiting = new ArrayDeque<>();
        private int unfinished;
        private long nanosUsed;
    }

    private final Map<Long, Host> hosts = new LinkedHashMap<>();
    private final Set<UUID> games = new HashSet<>();

    /** Whether the game waits or is being played. */
    synchronized boolean holds(UUID game) {
        return games.contains(game);
    }

    synchronized void add(Entry entry) {
        if (!games.add(entry.game())) {
            return;
        }
        Host host = hosts.get(entry.hostId());
        if (host == null) {
            host = new Host();
            // From zero, a newcomer with a backlog would shut the others out until it had used as much as they have.
            host.nanosUsed = hosts.values().stream()
                    .mapToLong(other -> other.nanosUsed)
                    .min()
                    .orElse(0);
            hosts.put(entry.hostId(), host);
        }
        host.waiting.add(entry);
        host.unfinished++;
    }

    /** Whoever takes an entry must {@link #finish} it. */
    synchronized Optional<Entry> take() {
        return hosts.values().stream()
                .filter(host -> !host.waiting.isEmpty())
                .min(Comparator.comparingLong(host -> host.nanosUsed))
                .map(host -> host.waiting.remove());
    }

    synchronized void finish(Entry entry, long nanos) {
        games.remove(entry.game());
        Host host = requireNonNull(hosts.get(entry.hostId()));
        host.nanosUsed += nanos;
        if (--host.unfinished == 0) {
            hosts.remove(entry.hostId());
        }
    }
}
