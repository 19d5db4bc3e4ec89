package dev.botyard.service.tournaments;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    private static final int BOTS = 3;
    private static final int NEIGHBOURS = 2 * Schedule.NEIGHBOURS_EACH_WAY;

    /** The house bots, and then the players in this order. */
    static List<Contender> entered(List<Long> players) {
        List<Contender> all = new ArrayList<>();
        for (long id = 0; id < BOTS; id++) {
            all.add(new Contender(id, null, "bot" + id, "", 0, false, false));
        }
        for (long player : players) {
            String lot = Schedule.lotOf("secret", "script of " + player);
            all.add(new Contender(all.size(), player, null, lot, player, false, false));
        }
        return all;
    }

    static List<Long> players(int count) {
        return new ArrayList<>(LongStream.range(0, count).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 10, 11, 12, 300})
    void everyScriptMeetsTheHouseBotsAndAsManyOthers(int count) {
        List<Contender> all = entered(players(count));
        Map<Long, Long> meetings = Schedule.of(all).stream()
                .flatMap(pairing -> Stream.of(pairing.newer(), pairing.older()))
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));

        assertThat(all)
                .allSatisfy(contender -> assertThat(meetings.get(contender.id()))
                        .isEqualTo(contender.isBot() ? BOTS - 1 + count : BOTS + Math.min(NEIGHBOURS, count - 1)));
    }

    @Test
    void enteringOrLeavingAddsABoundedNumberOfMeetings() {
        Set<Pairing> before = Schedule.of(entered(players(300)));
        Set<Pairing> after = Schedule.of(entered(players(301)));

        assertThat(after.stream().filter(not(before::contains)))
                .hasSize(BOTS + NEIGHBOURS)
                .allMatch(pairing -> pairing.newer() == BOTS + 300);
        assertThat(before.stream().filter(not(after::contains))).hasSize(Schedule.NEIGHBOURS_EACH_WAY);
    }

    @Test
    void theOrderOfEnteringChangesNoMeetingAndNoBoard() {
        List<Long> players = players(40);
        List<String> boards = boardsOf(entered(players));
        Collections.shuffle(players, new Random(1));

        assertThat(boardsOf(entered(players))).isEqualTo(boards);
    }

    @Test
    void anotherSecretSeedDrawsOtherLots() {
        assertThat(Schedule.lotOf("one", "script")).isNotEqualTo(Schedule.lotOf("other", "script"));
    }

    private static List<String> boardsOf(List<Contender> all) {
        return Schedule.of(all).stream()
                .map(pairing -> Schedule.seedOf(
                                "secret", all.get((int) pairing.newer()), all.get((int) pairing.older()))
                        .text())
                .sorted()
                .toList();
    }
}
