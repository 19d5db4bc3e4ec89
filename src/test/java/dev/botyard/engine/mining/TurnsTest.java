package dev.botyard.engine.mining;

import static dev.botyard.engine.mining.Duel.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Program;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnsTest {
    @Test
    void theFirstSeatGetsATileThatBothWant() {
        given("> . <")
                .firstSeat(1)
                .play("forward", "forward")
                .expectBoard("> < .")
                .expectFailures(0, Failure.ROBOT);
    }

    @Test
    void theFirstSeatGetsOreThatBothWant() {
        given("> g <").play("mine", "mine").expectScores(20, 0);
        given("> g <").firstSeat(1).play("mine", "mine").expectScores(0, 20);
    }

    @Test
    void onlyTheSecondSeatCanFollowInTheSameTick() {
        given("> > .").firstSeat(1).play("forward", "forward").expectBoard(". > >");
        given("> > .").play("forward", "forward").expectBoard("> . >");
    }

    @Test
    void aFailedActionUsesItsTick() {
        given("> g <").play("forward mine", "mine").expectScores(0, 20);
    }

    @Test
    void aLoopTakesNoTickOfItsOwn() {
        given("> g <").play("loop 9 { } loop { mine }", "mine").expectScores(20, 0);
    }

    @Test
    void theLongerProgramRunsToItsEnd() {
        given("> c c c . ^")
                .play("loop 3 { mine forward }", "left")
                .expectBoard(". . . > . <")
                .expectScores(15, 0);
    }

    @Test
    void eachLaterTurnOpensRechargedWithTheOtherSeatFirst() {
        given("> <")
                .rule("rechargeEnergy", 20)
                .play("left", "")
                .expectTurn(2, 1)
                .expectEnergy(0, 117)
                .expectEnergy(1, 120)
                .play("", "")
                .expectTurn(3, 0)
                .expectEnergy(1, 140);
    }

    @Test
    void onlyTheLeadingBlocksThatFitTheBudgetArePlayed() {
        Program fits = MiningProgram.fromText("left left");
        Duel duel = given("> . . ^")
                .rule("blockBudget", 2)
                .play(MiningProgram.fromText("forward; loop { left left }; forward"), fits)
                .expectBoard(". > . v");

        assertThat(duel.match().played(0)).isEqualTo(MiningProgram.fromText("forward"));
        assertThat(duel.match().played(1)).isSameAs(fits);
    }

    @Test
    void thePointLimitStopsEverythingEvenInThatTick() {
        given("> g g <")
                .rule("pointLimit", 20)
                .rule("rechargeEnergy", 20)
                .firstSeat(1)
                .play("mine", "mine forward")
                .expectEnding(Ending.won("point_limit", 1))
                .expectBoard("> g . <")
                .expectTurn(1, 1)
                .expectEnergy(1, 90);
    }

    @Test
    void thePointLimitCountsInTheLastTurnToo() {
        given("> g <")
                .rule("pointLimit", 15)
                .rule("turnLimit", 1)
                .play("mine", "")
                .expectEnding(Ending.won("point_limit", 0));
    }

    @Test
    void afterTheLastTurnTheHigherScoreWinsAndNothingRecharges() {
        given("> c s <")
                .rule("turnLimit", 2)
                .rule("rechargeEnergy", 20)
                .play("mine", "mine")
                .expectEnding(null)
                .play("", "")
                .expectEnding(Ending.won("turn_limit", 1))
                .expectTurn(2, 1)
                .expectEnergy(0, 110);
    }

    @Test
    void aTieHasNoWinner() {
        given("> c c <").rule("turnLimit", 1).play("mine", "mine").expectEnding(Ending.of("turn_limit"));
    }

    @Test
    void anEndedDuelCannotBePlayed() {
        Duel ended = given("> <").rule("turnLimit", 1).play("", "");

        assertThatThrownBy(() -> ended.play("", "")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void playChangesNoPositionTakenBefore() {
        Duel duel = given("> g <");
        MiningPosition before = duel.position();

        duel.play("mine", "");
        Mining.GAME
                .resume(Duel.SEED, before)
                .play(List.of(MiningProgram.fromText("mine"), MiningProgram.EMPTY), EventSink.NONE);

        assertThat(before).isEqualTo(given("> g <").position());
    }
}
