package dev.botyard.engine.mining;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.setup.MiningChance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What one seed gives. Stored games replay from their seeds, so the board, chests and first seat must never change. */
class GoldenTest {
    private static final Seed SEED = new Seed("golden");
    private static final MiningPosition START =
            MiningSetup.of(MiningRules.DEFAULT).start(SEED);

    @Test
    void theBoard() {
        assertThat(START.board().rows())
                .containsExactly(
                        "....s....##..~.",
                        "##.~#.csc...##.",
                        "..##...~#..~#.c",
                        ".#~cs?s#~#..#?.",
                        "..c.#gg##c.....",
                        "......?.?......",
                        ".....c##gg#.c..",
                        ".?#..#~#s?sc~#.",
                        "c.#~..#~...##..",
                        ".##...csc.#~.##",
                        ".~..##....s....");
    }

    @Test
    void theChests() {
        assertThat(chests(START))
                .containsExactly(
                        "(5, 3) battery_pack",
                        "(13, 3) mining_boost",
                        "(6, 5) battery_pack",
                        "(8, 5) mining_boost",
                        "(1, 7) movement_boost",
                        "(9, 7) mining_boost");
    }

    @Test
    void theChestsWithPowerDowns() {
        assertThat(chests(MiningSetup.of(MiningRules.of(Map.of("powerDowns", true)))
                        .start(SEED)))
                .containsExactly(
                        "(5, 3) battery_pack",
                        "(13, 3) mining_jam",
                        "(6, 5) battery_leak",
                        "(8, 5) mining_jam",
                        "(1, 7) movement_boost",
                        "(9, 7) mining_jam");
    }

    @Test
    void theFirstSeatsOfSixteenSeeds() {
        assertThat(IntStream.range(0, 16)
                        .mapToObj(n -> Integer.toString(MiningChance.firstSeat(new Seed("golden-" + n), 1)))
                        .collect(Collectors.joining()))
                .isEqualTo("1100000011100000");
    }

    @Test
    void theBoardsOfAThousandSeedsOfWhichSomeAreDrawnAgain() {
        String tiles = IntStream.range(0, 1_000)
                .mapToObj(n -> String.join(
                        "", MiningChance.board(new Seed("golden-" + n)).rows()))
                .collect(Collectors.joining());

        assertThat(tiles.hashCode()).isEqualTo(1_480_099_468);
    }

    @Test
    void greedyAgainstItself() {
        Match match = Mining.GAME.resume(SEED, START);
        List<String> turns = new ArrayList<>();
        while (match.ending() == null) {
            List<Program> programs = List.of(match.houseBotProgram("greedy", 0), match.houseBotProgram("greedy", 1));
            turns.add(programs.get(0) + " | " + programs.get(1));
            match.play(programs, EventSink.NONE);
        }

        assertThat(turns)
                .containsExactly(
                        "loop 5 { forward }; left; mine; forward; right; mine | loop 5 { forward }; left; mine; forward; right; mine",
                        "forward; left; mine; forward; left; forward | forward; left; mine; forward; left; forward",
                        "loop 2 { mine; forward; mine; right; forward }; mine | loop 2 { mine; forward; mine; right; forward }; mine",
                        "loop 2 { forward; mine }; backward; left; backward | loop 2 { forward; mine }; backward; right; loop 4 { forward }; right",
                        "right; backward; right; loop 2 { forward } | forward; left; mine");
        assertThat(match.ending()).isEqualTo(Ending.won("point_limit", 1));
        assertThat(List.of(match.score(0), match.score(1))).containsExactly(95, 100);
    }

    private static List<String> chests(MiningPosition position) {
        return position.chests().stream()
                .map(chest -> chest.at() + " " + Words.of(chest.contents()))
                .toList();
    }
}
