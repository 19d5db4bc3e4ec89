package dev.botyard.engine.mining.board;

import static dev.botyard.engine.mining.Duel.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Duel;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChestsTest {
    @Test
    void aChestOpensOnceAndLeavesAnEmptyTile() {
        given("> ? ^")
                .chests(ChestContents.BATTERY_PACK)
                .play("forward backward forward backward", "")
                .expectBoard("> . ^")
                .expectEnergy(0, 130);
    }

    @Test
    void backingOntoAChestOpensIt() {
        given("< ? ^")
                .chests(ChestContents.BATTERY_PACK)
                .rule("batteryEnergy", 7)
                .play("backward", "")
                .expectEnergy(0, 102);
    }

    @Test
    void aLeakStopsAtZero() {
        given("> ? ? ^")
                .chests(ChestContents.BATTERY_LEAK, ChestContents.BATTERY_LEAK)
                .play("forward", "")
                .expectEnergy(0, 45)
                .play("forward", "")
                .expectEnergy(0, 0);
    }

    /** The step onto the chest costs 5. With no effect, moving and turning then cost 8, and mining and placing 17. */
    @ParameterizedTest
    @CsvSource({"MOVEMENT_BOOST, 78", "MINING_BOOST, 87", "MOVEMENT_DRAG, 62", "MINING_JAM, 53"})
    void anEffectChangesThePricesOfItsFamily(ChestContents contents, int energy) {
        given("> ? . # ^")
                .chests(contents)
                .play("forward forward mine place left", "")
                .expectEnergy(0, energy);
    }

    @Test
    void theOpeningStepIsPaidAtTheOldPriceAndDoesNotCount() {
        given("> ? ^")
                .chests(ChestContents.MOVEMENT_BOOST)
                .play("forward", "")
                .expectEnergy(0, 95)
                .expectEffects(0, new Effect(EffectKind.MOVEMENT_BOOST, 10));
    }

    @Test
    void anEffectLastsItsMovementsAcrossTurns() {
        given("> ? ^")
                .chests(ChestContents.MOVEMENT_BOOST)
                .rule("effectMovements", 3)
                .play("forward left left", "")
                .expectEffects(0, new Effect(EffectKind.MOVEMENT_BOOST, 1))
                .play("left", "")
                .expectEffects(0)
                .expectEnergy(0, 95)
                .play("left", "")
                .expectEnergy(0, 92);
    }

    @Test
    void miningPlacingAndFailedMovesAreNoMovements() {
        Effect boost = new Effect(EffectKind.MINING_BOOST, 1);

        given("> # ^")
                .holding(0, boost)
                .play("mine place forward", "")
                .expectEffects(0, boost)
                .expectEnergy(0, 100);
    }

    @Test
    void aNewEffectReplacesOnlyTheOneOfItsFamily() {
        given("> ? ^")
                .chests(ChestContents.MOVEMENT_DRAG)
                .holding(0, new Effect(EffectKind.MOVEMENT_BOOST, 5), new Effect(EffectKind.MINING_JAM, 5))
                .play("forward", "")
                .expectEffects(0, new Effect(EffectKind.MOVEMENT_DRAG, 10), new Effect(EffectKind.MINING_JAM, 4))
                .expectEnergy(0, 100);
    }

    @Test
    void aBoostWorksWithNoEnergy() {
        given("> . ^")
                .rule("startEnergy", 0)
                .holding(0, new Effect(EffectKind.MOVEMENT_BOOST, 1))
                .play("forward backward", "")
                .expectBoard(". > ^")
                .expectFailures(0, Failure.NO_ENERGY);
    }

    @Test
    void aPositionListsOnlyUnopenedChests() {
        Duel duel = given("> ? ? ^")
                .chests(ChestContents.BATTERY_PACK, ChestContents.MINING_JAM)
                .play("forward", "");

        assertThat(duel.position().chests()).containsExactly(new Chest(new Cell(2, 0), ChestContents.MINING_JAM));
    }
}
