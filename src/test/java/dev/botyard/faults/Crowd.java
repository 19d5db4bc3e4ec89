package dev.botyard.faults;

import static org.awaitility.Awaitility.await;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Pairs of players, who play as many games between them as they are allowed. Half are an app's. */
final class Crowd implements AutoCloseable {
    static final String SEED_PREFIX = "secret-seed-";

    private static final int PAIRS = 16;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> pairs = new ArrayList<>();
    private final Collection<Told> played = new ConcurrentLinkedQueue<>();
    private final AtomicInteger begun = new AtomicInteger();
    private final Semaphore allowed = new Semaphore(0);
    private final long seed;
    private final Tally tally;

    Crowd(List<URI> instances, Site site, long seed, Tally tally) {
        this.seed = seed;
        this.tally = tally;
        for (int pair = 0; pair < PAIRS; pair++) {
            int home = pair;
            pairs.add(threads.submit(() -> playOn(pair(instances, site, home))));
        }
    }

    void allow(int games) {
        allowed.release(games);
    }

    /** Fails at once if a client met an answer that the API does not allow. */
    void awaitGames(int count) throws Exception {
        await().atMost(Duration.ofMinutes(10))
                .until(() -> played.size() >= count || pairs.stream().anyMatch(Future::isDone));
        for (Future<?> pair : pairs) {
            if (pair.isDone()) {
                pair.get();
            }
        }
    }

    List<Told> played() {
        return List.copyOf(played);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** Each sort has pairs that begin on either instance. */
    private Pair pair(List<URI> instances, Site site, int home) throws InterruptedException {
        if (home < PAIRS / 2) {
            return home < PAIRS / 4 ? site.hostedPair(home) : site.pair(home);
        }
        return Pair.of(
                RetryingClient.register(instances, home, tally), RetryingClient.register(instances, home + 1, tally));
    }

    private Void playOn(Pair pair) throws Exception {
        while (true) {
            allowed.acquire();
            int number = begun.getAndIncrement();
            Format format = Format.values()[number % Format.values().length];
            Random chance = new Random(seed * 1_000_003 + number);
            Told told = new Sitting(format, SEED_PREFIX + seed + "-" + number, chance, pair, threads).play();
            tally.add("games");
            tally.add("games: " + format);
            played.add(told);
        }
    }
}
