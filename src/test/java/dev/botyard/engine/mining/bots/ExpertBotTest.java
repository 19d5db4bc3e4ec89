package dev.botyard.engine.mining.bots;

import static dev.botyard.engine.mining.Duel.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Duel;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpertBotTest {
    @Test
    void itWinsThreeInFourAgainstGreedyFromEachSeat() {
        for (int seat : List.of(0, 1)) {
            long wins = IntStream.range(500 * seat, 500 * seat + 500)
                    .parallel()
                    .mapToObj(n -> Duel.between(new Seed("duel/" + n), seat, "expert", "greedy"))
                    .filter(ending -> Integer.valueOf(seat).equals(ending.winner()))
                    .count();

            assertThat(wins).as("wins of 500 from seat " + seat).isGreaterThanOrEqualTo(375);
        }
    }

    @Test
    void itDigsATunnelWithTwoBlocks() {
        Duel duel = given("> . c . . s # g ~ ^").rule("blockBudget", 2);

        assertThat(expert(duel)).hasToString("loop 6 { forward; mine }");
        duel.play(expert(duel), MiningProgram.EMPTY).expectScores(35, 0).expectEnergy(0, 30);
    }

    @Test
    void itFetchesAChestWhenItLacksTheEnergy() {
        Duel duel = given("? > . . g ~ ^").rule("startEnergy", 5).chests(ChestContents.BATTERY_PACK);

        duel.play(expert(duel), MiningProgram.EMPTY).expectScores(20, 0);
    }

    @Test
    void itTakesTheOreThatItsRivalIsAfterFirst() {
        Duel duel = given("g . ^ . g . . . . . . . . . . . . . . ^").rule("blockBudget", 3);

        duel.play(expert(duel.rule("startEnergy", 40).rule("rechargeEnergy", 40)), MiningProgram.EMPTY)
                .expectBoard("g . . > . . . . . . . . . . . . . . . ^");
    }

    @Test
    void itStillMinesOreThatItsRivalCouldTakeAndDoesNot() {
        Duel duel = given("> . . g <");

        duel.play(expert(duel), MiningProgram.EMPTY).expectScores(20, 0);
    }

    @Test
    void inTheLastTurnItSpendsAllThatItHas() {
        Duel duel = given(". . . c ~ .", "> . . . ~ ^").rule("turnLimit", 1);

        duel.play(expert(duel), MiningProgram.EMPTY).expectScores(5, 0);
    }

    @Test
    void itSetsOutForOreThatIsBeyondItsPlans() {
        assertThat(expert(given("> . . . . . g ~ ^").rule("startEnergy", 10))).hasToString("loop 2 { forward }");
    }

    @Test
    void itStaysWhenNothingCanBeReached() {
        assertThat(expert(given("> # ~ g ^"))).isEqualTo(MiningProgram.EMPTY);
    }

    @ParameterizedTest
    @EnumSource
    void itCannotSeeIntoChests(ChestContents contents) {
        String board = "? > ? . . g ~ ^";

        assertThat(expert(given(board).rule("startEnergy", 12).chests(contents, contents)))
                .isEqualTo(expert(given(board).rule("startEnergy", 12)))
                .isNotEqualTo(MiningProgram.EMPTY);
    }

    @Test
    void itPlaysAlikeWhateverTheSeedTheChestsAndThePastPrograms() {
        for (int n = 0; n < 10; n++) {
            Seed seed = new Seed("secrets/" + n);
            Match match = Mining.GAME.resume(
                    seed,
                    MiningSetup.of(MiningRules.of(Map.of("powerDowns", n % 2 == 0)))
                            .start(seed));
            while (match.ending() == null) {
                MiningPosition real = (MiningPosition) match.position();
                MiningPosition seen = new MiningPosition(
                        real.rules(), real.turn(), real.firstSeat(), real.board(), real.robots(), List.of());
                Program rival = match.houseBotProgram("greedy", 1);
                Program own = match.houseBotProgram("expert", 0);

                assertThat(own).isEqualTo(Mining.GAME.resume(Duel.SEED, seen).houseBotProgram("expert", 0));
                match.play(List.of(own, rival), EventSink.NONE);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "#", "?", "c", "g"})
    void itsWorkIsBoundedOnTheLargestBoard(String filling) {
        for (Duel duel :
                List.of(Duel.largest(filling, "c"), Duel.largest(filling, "c").free())) {
            assertThat(expert(duel).cost()).isBetween(1, 100);
            assertThat(duel.match().effort()).isBetween(1L, 50_000L * HouseBot.EFFORT_PER_SEARCH_STEP);
        }
    }

    private static MiningProgram expert(Duel duel) {
        return (MiningProgram) duel.match().houseBotProgram("expert", 0);
    }
}
