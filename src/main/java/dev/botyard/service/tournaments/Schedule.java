package dev.botyard.service.tournaments;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.Secrets;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who meets whom, and on which boards. Everyone meets every house bot. The scripts also stand in a ring by lot, and
 * each meets its neighbours on both sides. So all have as many opponents, however many there are, and nothing depends
 * on when a script came.
 */
final class Schedule {
    static final int NEIGHBOURS_EACH_WAY = 5;

    private static final int LOT_BYTES = 8;

    private Schedule() {}

    /** Nobody can work it out, and so choose their opponents, without the secret seed. */
    static String lotOf(String seed, String source) {
        return HexFormat.of().formatHex(Secrets.sha256(seed + "/" + source), 0, LOT_BYTES);
    }

    static Set<Pairing> of(List<Contender> contenders) {
        Set<Pairing> pairings = new HashSet<>();
        contenders.stream()
                .filter(Contender::isBot)
                .forEach(bot -> contenders.forEach(other -> pairings.add(Pairing.of(bot.id(), other.id()))));
        List<Contender> ring = contenders.stream()
                .filter(contender -> !contender.isBot())
                .sorted(Comparator.comparing(Contender::lot).thenComparing(script -> requireNonNull(script.playerId())))
                .toList();
        for (int place = 0; place < ring.size(); place++) {
            for (int step = 1; step <= NEIGHBOURS_EACH_WAY; step++) {
                pairings.add(Pairing.of(
                        ring.get(place).id(),
                        ring.get((place + step) % ring.size()).id()));
            }
        }
        pairings.removeIf(pairing -> pairing.newer() == pairing.older());
        return pairings;
    }

    /**
     * The seed from which a meeting's boards are numbered. All meet a house bot on the same boards. Two scripts have
     * boards of their own, or one unlucky board would count against a script once for each opponent.
     */
    static Seed seedOf(String seed, Contender newer, Contender older) {
        String name = older.isBot()
                ? older.bot()
                : Stream.of(newer.lot(), older.lot()).sorted().collect(Collectors.joining("/"));
        return new Seed(seed + "/" + name);
    }
}
