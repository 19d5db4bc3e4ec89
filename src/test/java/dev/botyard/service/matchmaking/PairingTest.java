package dev.botyard.service.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.service.players.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingTest {
    /** A queue is each seeker's rating and seconds waited, and a pair is two places in it. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            nobody meets themselves          | 1500 900                         | []
            within the first window          | 1500 0  1600 0                   | [0-1]
            beyond it                        | 1500 0  1601 0                   | []
            not yet wide enough              | 1500 3  1800 3                   | []
            the longer wait sets the window  | 1500 4  1800 0                   | [0-1]
            the closest rating comes first   | 1400 3  1660 1  1640 0           | [1-2]
            then the longest wait            | 1600 1  1400 0  1500 0           | [0-2]
            each player is paired once       | 1500 9  1700 9  1510 9  1690 9   | [0-2, 1-3]
            """)
    void pairs(String rule, String queue, String expected) {
        List<Pairing.Seeker> seekers = new ArrayList<>();
        for (Scanner numbers = new Scanner(queue); numbers.hasNext(); ) {
            int place = seekers.size();
            Player player = new Player(place, new UUID(0, place), "Player");
            seekers.add(new Pairing.Seeker(place, player, numbers.nextInt(), numbers.nextInt(), 0));
        }
        assertThat(Pairing.among(seekers).stream()
                        .map(pair -> pair.first().ticket() + "-" + pair.second().ticket())
                        .toList())
                .as(rule)
                .hasToString(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            both have asked since both were there | 1500 | 9  | 1 | 2  | 0 | true
            the second came after the first left  | 1500 | 9  | 2 | 1  | 0 | false
            the second left long ago              | 1500 | 30 | 0 | 20 | 6 | false
            the window was wide enough by then    | 1800 | 6  | 2 | 6  | 0 | true
            it widened only after the first left  | 1800 | 6  | 3 | 6  | 0 | false
            """)
    void silenceCountsAsAbsence(
            String rule, int secondRating, int waited, int silent, int secondWaited, int secondSilent, boolean paired) {
        Player player = new Player(0, new UUID(0, 0), "Player");
        List<Pairing.Seeker> seekers = List.of(
                new Pairing.Seeker(0, player, 1500, waited, silent),
                new Pairing.Seeker(1, player, secondRating, secondWaited, secondSilent));
        assertThat(Pairing.among(seekers)).as(rule).hasSize(paired ? 1 : 0);
    }
}
