package dev.botyard.engine.mining.board;

import static dev.botyard.engine.mining.Duel.given;
import static dev.botyard.engine.mining.Failure.CHEST;
import static dev.botyard.engine.mining.Failure.NOTHING_TO_MINE;
import static dev.botyard.engine.mining.Failure.NO_ENERGY;
import static dev.botyard.engine.mining.Failure.OUT_OF_BOUNDS;
import static dev.botyard.engine.mining.Failure.ROBOT;
import static dev.botyard.engine.mining.Failure.ROCK;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionsTest {
    @Test
    void movingKeepsTheFacing() {
        given("> . . < .")
                .play("forward", "backward")
                .expectBoard(". > . . <")
                .expectEnergy(0, 95)
                .expectEnergy(1, 95);
    }

    @Test
    void northIsUp() {
        given(". v", "^ .").play("forward", "forward").expectBoard("^ .", ". v");
    }

    @Test
    void turnsAreQuarterTurnsFromTheFacing() {
        given("^ ^")
                .play("left", "right")
                .expectBoard("< >")
                .expectEnergy(0, 97)
                .play("left", "right")
                .expectBoard("v v");
    }

    @Test
    void aRobotCannotMoveOntoTheOther() {
        given(". > < .")
                .play("forward", "")
                .expectBoard(". > < .")
                .expectFailures(0, ROBOT)
                .expectEnergy(0, 100);
    }

    @Test
    void aRobotCannotMoveOntoRockOrOre() {
        given("# > g ^").play("forward backward", "").expectBoard("# > g ^").expectFailures(0, ROCK, ROCK);
    }

    @Test
    void allBeyondTheEdgeIsOutOfBounds() {
        given("> ~ ^")
                .play("forward backward", "forward backward")
                .expectBoard("> ~ ^")
                .expectFailures(0, OUT_OF_BOUNDS, OUT_OF_BOUNDS)
                .expectFailures(1, OUT_OF_BOUNDS, OUT_OF_BOUNDS);
    }

    @ParameterizedTest
    @CsvSource({"'#', 0", "c, 5", "s, 10", "g, 20"})
    void miningEmptiesARockAndScoresItsOre(String tile, int points) {
        given("> " + tile + " ^")
                .play("mine", "")
                .expectBoard("> . ^")
                .expectScores(points, 0)
                .expectEnergy(0, 90);
    }

    @Test
    void onlyRockCanBeMined() {
        given("? > ^", "~ . .")
                .play("loop 4 { mine right }", "")
                .expectFailures(0, NOTHING_TO_MINE, NOTHING_TO_MINE, NOTHING_TO_MINE, NOTHING_TO_MINE)
                .expectBoard("? > ^", "~ . .")
                .expectEnergy(0, 88);
    }

    @Test
    void placingPutsAPlainRockOnTheFacedTile() {
        given("> g ^")
                .play("mine place", "")
                .expectBoard("> # ^")
                .expectEnergy(0, 83)
                .play("mine", "")
                .expectScores(20, 0);
    }

    @Test
    void placingNeedsAnEmptyTile() {
        given("? > ^", ". c .")
                .play("loop 4 { place right }", "")
                .expectFailures(0, ROBOT, ROCK, CHEST, OUT_OF_BOUNDS)
                .expectBoard("? > ^", ". c .");
    }

    @Test
    void exactlyTheEnergyNeededIsEnough() {
        given("> . . ^")
                .rule("startEnergy", 5)
                .play("forward forward", "")
                .expectBoard(". > . ^")
                .expectEnergy(0, 0)
                .expectFailures(0, NO_ENERGY);
    }

    @Test
    void lackOfEnergyIsTestedFirst() {
        given("> # ^").rule("startEnergy", 4).play("forward", "").expectFailures(0, NO_ENERGY);
    }

    @Test
    void theProgramGoesOnAfterAFailure() {
        given("> g ^")
                .rule("startEnergy", 9)
                .play("mine left", "")
                .expectBoard("^ g ^")
                .expectEnergy(0, 6);
    }

    @Test
    void aGameMaySetEachCost() {
        given("> . # ^")
                .rule("startEnergy", 2000)
                .rule("moveCost", 1)
                .rule("mineCost", 10)
                .rule("placeCost", 100)
                .rule("rotateCost", 1000)
                .play("forward mine place left", "")
                .expectEnergy(0, 889);
    }
}
