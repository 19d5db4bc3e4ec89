package dev.botyard.service.contests.duels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.RoundPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PairingPropertiesTest {
    @Property(seed = "1")
    void inARoundRobinAllMeetOnceWithEvenSeatsAndByes(@ForAll @IntRange(min = 2, max = 40) int size) {
        List<Long> entrants = entrants(size);
        List<DuelRow> duels = new ArrayList<>();
        for (int round = 1; round <= RoundPlan.roundRobinRounds(size); round++) {
            play(RoundRobin.round(entrants, round), entrants, new Random(1), duels);
        }
        assertThat(DuelRecord.of(entrants, duels)).allSatisfy(results -> {
            assertThat(results.opponents()).hasSize(size - 1).hasSize(results.wins() + results.losses());
            assertThat(results.byes()).isEqualTo(size % 2);
            assertThat(results.seatBalance()).isBetween(-1, 1);
        });
    }

    @Property(seed = "2", tries = 300)
    void aSwissRoundHasTheFewestRepeatsAndFairByesAndSeats(
            @ForAll @IntRange(min = 2, max = 11) int size, @ForAll long seed) {
        List<Long> entrants = entrants(size);
        List<DuelRow> duels = new ArrayList<>();
        Random random = new Random(seed);
        for (int round = 1; round <= RoundPlan.MOST_SWISS_ROUNDS; round++) {
            List<DuelRecord> records = DuelRecord.of(entrants, duels);
            int fewestByes = records.stream().mapToInt(DuelRecord::byes).min().orElseThrow();
            List<Pair> pairs = Swiss.round(records);
            int repeats = 0;
            for (Pair pair : pairs) {
                DuelRecord first = records.get((int) pair.first());
                if (pair.second() == null) {
                    assertThat(first.byes()).isEqualTo(fewestByes);
                } else {
                    DuelRecord second = records.get(pair.second().intValue());
                    assertThat(first.seatBalance()).isLessThanOrEqualTo(second.seatBalance());
                    repeats += first.hasMet(second) ? 1 : 0;
                }
            }
            assertThat(repeats).isEqualTo(fewestRepeats(records, fewestByes));
            play(pairs, entrants, random, duels);
        }
    }

    @Property(seed = "3", tries = 30)
    void aLargeSwissFieldNeverRepeats(
            @ForAll @IntRange(min = 21, max = EntrantList.MOST_ENTRANTS) int size, @ForAll long seed) {
        List<Long> entrants = entrants(size);
        List<DuelRow> duels = new ArrayList<>();
        Random random = new Random(seed);
        for (int round = 1; round <= RoundPlan.MOST_SWISS_ROUNDS; round++) {
            play(Swiss.round(DuelRecord.of(entrants, duels)), entrants, random, duels);
        }
        assertThat(DuelRecord.of(entrants, duels))
                .allMatch(results -> results.byes() <= 1
                        && results.opponents().size() + results.byes() == RoundPlan.MOST_SWISS_ROUNDS);
    }

    @Example
    void swissPairsNeighboursInTheStandingsAndTheLastSitsOut() {
        List<DuelRecord> records =
                List.of(form(0, 0, 10), form(1, 2, 0), form(2, 1, 50), form(3, 1, 70), form(4, 0, 5));

        assertThat(Swiss.round(records)).containsExactly(new Pair(3, 1L), new Pair(2, 0L), Pair.bye(4));
    }

    private static DuelRecord form(long entrant, int wins, int ore) {
        return new DuelRecord(entrant, wins, 2 - wins, 0, ore, 0, Set.of());
    }

    /** By trying every way to pair them. */
    private static int fewestRepeats(List<DuelRecord> records, int fewestByes) {
        if (records.isEmpty()) {
            return 0;
        }
        if (records.size() % 2 == 1) {
            return records.stream()
                    .filter(results -> results.byes() == fewestByes)
                    .mapToInt(results -> fewestRepeats(without(records, results), fewestByes))
                    .min()
                    .orElseThrow();
        }
        List<DuelRecord> rest = records.subList(1, records.size());
        return rest.stream()
                .mapToInt(other ->
                        (records.get(0).hasMet(other) ? 1 : 0) + fewestRepeats(without(rest, other), fewestByes))
                .min()
                .orElseThrow();
    }

    private static List<DuelRecord> without(List<DuelRecord> records, DuelRecord left) {
        return records.stream()
                .filter(results -> results.entrant() != left.entrant())
                .toList();
    }

    private static List<Long> entrants(int size) {
        return LongStream.range(0, size).boxed().toList();
    }

    /** Checks that the round has everyone once, and gives its duels results at random. */
    private static void play(List<Pair> pairs, List<Long> entrants, Random random, List<DuelRow> duels) {
        assertThat(pairs).hasSize((entrants.size() + 1) / 2);
        assertThat(pairs.stream()
                        .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                        .filter(Objects::nonNull)
                        .sorted()
                        .toList())
                .isEqualTo(entrants);
        for (Pair pair : pairs) {
            DuelRow duel = new DuelRow(1, 1, pair);
            duel.reason = "turn_limit";
            duel.winner = random.nextInt(10) == 0 ? null : random.nextInt(2);
            duel.firstOre = random.nextInt(100);
            duel.secondOre = random.nextInt(100);
            duels.add(duel);
        }
    }
}
