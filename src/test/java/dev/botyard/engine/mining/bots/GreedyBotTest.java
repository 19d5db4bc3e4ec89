package dev.botyard.engine.mining.bots;

import static dev.botyard.engine.mining.Duel.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Ending;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Duel;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.MiningProgram;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GreedyBotTest {
    @Test
    void itGoesForTheMostPointsForTheEnergyAndThenTheNext() {
        assertThat(greedy(given("c ^ . g ~ ^").rule("blockBudget", 3))).hasToString("right; forward; mine");
        assertThat(greedy(given("> c . . . . . . . . g ^"))).hasToString("mine; loop 9 { forward }; mine");
    }

    @Test
    void itDigsOnlyWhereThatIsCheaper() {
        String[] board = {"> # g ~ ^", ". . . ~ ."};

        assertThat(greedy(given(board))).hasToString("mine; forward; mine");
        assertThat(greedy(given(board).rule("mineCost", 40).rule("blockBudget", 10)))
                .hasToString("left; backward; right; loop 2 { forward }; left; mine");
    }

    @Test
    void itCountsOnItsBoost() {
        Duel duel = given("> # # g ~ ^", ". . . . ~ .").holding(0, new Effect(EffectKind.MOVEMENT_BOOST, 10));

        duel.play(greedy(duel), MiningProgram.EMPTY).expectScores(20, 0).expectEnergy(0, 90);
    }

    @Test
    void itWalksAroundTheOtherRobot() {
        Duel duel = given("> ^ g", ". . .");

        duel.play(greedy(duel), MiningProgram.EMPTY).expectScores(20, 0).expectFailures(0);
    }

    @Test
    void itFoldsRepeatsIntoLoops() {
        assertThat(greedy(given("> c c c c c ^").rule("blockBudget", 2))).hasToString("loop 4 { mine; forward }");
        assertThat(greedy(given("> . . . . . . . . . . . . c ^").rule("blockBudget", 1)))
                .hasToString("loop 10 { forward }");
    }

    @Test
    void itStopsWhenEnergyRunsOut() {
        assertThat(greedy(given("> . . g ^").rule("startEnergy", 19))).hasToString("loop 2 { forward }");
    }

    @Test
    void itStaysWhenNoOreCanBeReached() {
        assertThat(greedy(given("> # ~ g ^"))).isEqualTo(MiningProgram.EMPTY);
    }

    @Test
    void whenAllIsFreeItTakesTheFewestActions() {
        assertThat(greedy(given("> . g", ". . ^").free())).hasToString("forward; mine");
    }

    @ParameterizedTest
    @EnumSource
    void itCannotSeeIntoChests(ChestContents contents) {
        assertThat(greedy(given("> ? . . g ^").rule("startEnergy", 12).chests(contents)))
                .hasToString("loop 2 { forward }");
    }

    @Test
    void itFindsOreAcrossTheLargestBoard() {
        Duel duel = Duel.largest(".", "g").rule("startEnergy", 1_000);

        duel.play(greedy(duel), MiningProgram.EMPTY).expectScores(20, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "#", "c", "g"})
    void itsWorkIsBoundedOnTheLargestBoard(String filling) {
        Duel duel = Duel.largest(filling, "c").free();

        assertThat(greedy(duel).cost()).isBetween(1, 100);
        assertThat(duel.match().effort()).isBetween(1L, 26_000L * HouseBot.EFFORT_PER_SEARCH_STEP);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void againstIdleItReachesThePointLimitOnMostDefaultBoards(int seat) {
        long wins = IntStream.range(0, 1_000)
                .filter(n -> Duel.between(new Seed("board-" + n), seat, "greedy", "idle")
                        .equals(Ending.won("point_limit", seat)))
                .count();

        assertThat(wins).isGreaterThanOrEqualTo(800);
    }

    private static MiningProgram greedy(Duel duel) {
        return (MiningProgram) duel.match().houseBotProgram("greedy", 0);
    }
}
