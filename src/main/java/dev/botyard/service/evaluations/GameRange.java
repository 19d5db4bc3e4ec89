package dev.botyard.service.evaluations;

import java.util.List;
import java.util.stream.IntStream;

/** The seeds, by number, from {@code from} up to, but without, {@code to}. As text it is the state of an evaluation's job. */
record GameRange(int from, int to) {
    private static final int MOST_PARTS = 16;

    /** More parts keep more cores busy, but each costs a few transactions: 100 seeds make 2, and 1,000 make 4. */
    static List<GameRange> partsOf(int seeds) {
        int parts = Math.min(MOST_PARTS, (int) Math.ceil(Math.sqrt(seeds) / 8));
        return IntStream.range(0, parts)
                .mapToObj(part -> new GameRange(seeds * part / parts, seeds * (part + 1) / parts))
                .toList();
    }

    static GameRange parse(String text) {
        int dash = text.indexOf('-');
        return new GameRange(Integer.parseInt(text.substring(0, dash)), Integer.parseInt(text.substring(dash + 1)));
    }

    String text() {
        return from + "-" + to;
    }
}
