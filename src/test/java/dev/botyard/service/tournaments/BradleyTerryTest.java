package dev.botyard.service.tournaments;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.botyard.service.evaluations.Interval;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BradleyTerryTest {
    private static final int PAIRS = 30;
    private static final long ANCHOR = 1;
    private static final double[] HOUSE = {700, 1500, 1850};

    @Test
    void oddsOfTenToOneAre400PointsAndATieIsHalfAWin() {
        assertThat(against(new WinLoss(100_000, 10_000, 0)).rating()).isEqualTo(1900);
        assertThat(against(new WinLoss(90_000, 0, 20_000)).rating()).isEqualTo(1900);
    }

    @Test
    void aPairOfGamesIsOneSample() {
        // 100 samples at even odds have a standard error of 1 / sqrt(100 / 4) in log-odds, which is 34.7 points.
        assertThat(against(new WinLoss(100, 100, 0)).interval()).isEqualTo(new Interval(1432, 1568));
    }

    @Test
    void aPerfectRecordIsFiniteAndGrowsWithItsGames() {
        Strength brief = against(new WinLoss(10, 0, 0));
        Strength lasting = against(new WinLoss(1000, 0, 0));

        assertThat(brief.rating()).isStrictlyBetween(1500.0, lasting.rating());
        assertThat(lasting.interval().high()).isLessThan(4000);
        assertThat(against(new WinLoss(0, 1000, 0)).rating()).isCloseTo(3000 - lasting.rating(), within(0.11));
    }

    @Test
    void aContenderWithNoGamesHasAWideInterval() {
        assertThat(against(WinLoss.NONE).interval().low()).isLessThan(500);
    }

    @Test
    void aChainOfPerfectRecordsKeepsItsOrder() {
        Map<Pairing, WinLoss> results = new HashMap<>();
        List<Contender> all = ScheduleTest.entered(ScheduleTest.players(11));
        Schedule.of(all).forEach(pairing -> results.put(pairing, new WinLoss(2 * PAIRS, 0, 0)));

        Map<Long, Strength> fitted = BradleyTerry.fit(idsOf(all), results, ANCHOR);

        assertThat(all.stream().map(each -> fitted.get(each.id()).rating()).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void knownStrengthsAreFoundInAnyOrderOfEntering() {
        List<Long> players = ScheduleTest.players(30);
        LongToDoubleFunction truth = player -> 1000 + 250 * (player % 5);
        Map<Long, Strength> fitted = play(players, truth, 0);
        Collections.shuffle(players, new Random(1));

        assertThat(play(players, truth, 0)).isEqualTo(fitted);
        assertThat(players.stream()
                        .sorted(Comparator.comparing(
                                player -> fitted.get(player).rating()))
                        .map(truth::applyAsDouble)
                        .toList())
                .isSorted();
    }

    @Test
    void intervalsHoldTheTruePlaceInTheFieldAndEqualScriptsOverlap() {
        int held = 0;
        int overlapped = 0;
        for (int week = 0; week < 100; week++) {
            Map<Long, Strength> fitted = play(ScheduleTest.players(20), player -> 1300 + 40 * (player / 2), week);
            double mean = fitted.values().stream()
                    .mapToDouble(Strength::rating)
                    .average()
                    .orElseThrow();
            for (long player = 0; player < 20; player++) {
                Interval own = fitted.get(player).interval();
                double truth = mean - 180 + 40 * (player / 2);
                held += own.low() <= truth && truth <= own.high() ? 1 : 0;
                overlapped += own.low() <= fitted.get(player ^ 1).interval().high() ? 1 : 0;
            }
        }
        assertThat(held).isBetween(1900, 1995);
        assertThat(overlapped).isGreaterThan(1990);
    }

    private static Strength against(WinLoss results) {
        Map<Long, Strength> fitted =
                BradleyTerry.fit(List.of(ANCHOR, 2L), Map.of(new Pairing(2, ANCHOR), results), ANCHOR);
        assertThat(fitted.get(ANCHOR).rating()).isEqualTo(BradleyTerry.ANCHOR_RATING);
        assertThat(fitted.get(ANCHOR).results()).isEqualTo(results.reversed());
        return fitted.get(2L);
    }

    /** Plays the schedule with chance that follows from who meets, and gives the strengths by player. */
    private static Map<Long, Strength> play(List<Long> players, LongToDoubleFunction truth, int week) {
        List<Contender> all = ScheduleTest.entered(players);
        ToDoubleFunction<Contender> rating =
                each -> each.isBot() ? HOUSE[(int) each.id()] : truth.applyAsDouble(each.playerId());
        Comparator<Contender> byName = Comparator.comparing(each -> each.bot() + each.lot());
        Map<Pairing, WinLoss> results = new HashMap<>();
        for (Pairing pairing : Schedule.of(all)) {
            List<Contender> sides = Stream.of(pairing.newer(), pairing.older())
                    .map(id -> all.get(id.intValue()))
                    .sorted(byName)
                    .toList();
            Contender first = sides.get(0);
            Contender second = sides.get(1);
            WinLoss games = meet(
                    rating.applyAsDouble(first) - rating.applyAsDouble(second),
                    new SplittableRandom(Objects.hash(week, first.bot(), first.lot(), second.bot(), second.lot())));
            results.put(pairing, first.id() == pairing.newer() ? games : games.reversed());
        }
        Map<Long, Strength> fitted = BradleyTerry.fit(idsOf(all), results, ANCHOR);
        return all.stream()
                .filter(not(Contender::isBot))
                .collect(Collectors.toMap(Contender::playerId, each -> fitted.get(each.id())));
    }

    /** In half the pairs, the second game ends as the first did. */
    private static WinLoss meet(double lead, SplittableRandom random) {
        double chance = 1 / (1 + Math.pow(10, -lead / 400));
        int wins = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            int first = random.nextDouble() < chance ? 1 : 0;
            int other = random.nextDouble() < chance ? 1 : 0;
            wins += first + (random.nextBoolean() ? first : other);
        }
        return new WinLoss(wins, 2 * PAIRS - wins, 0);
    }

    private static List<Long> idsOf(List<Contender> all) {
        return all.stream().map(Contender::id).toList();
    }
}
