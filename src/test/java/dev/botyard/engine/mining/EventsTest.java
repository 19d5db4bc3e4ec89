package dev.botyard.engine.mining;

import static dev.botyard.engine.mining.Duel.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Program;
import dev.botyard.engine.mining.MiningEvent.ChestOpened;
import dev.botyard.engine.mining.MiningEvent.EffectEnded;
import dev.botyard.engine.mining.MiningEvent.Failed;
import dev.botyard.engine.mining.MiningEvent.Mined;
import dev.botyard.engine.mining.MiningEvent.Moved;
import dev.botyard.engine.mining.MiningEvent.Placed;
import dev.botyard.engine.mining.MiningEvent.Recharged;
import dev.botyard.engine.mining.MiningEvent.Turned;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventsTest {
    @Test
    void everyActionIsToldInOrderWithTheEnergyAndScoreAfterIt() {
        Duel duel = given("> . g ^").firstSeat(1).rule("rechargeEnergy", 20).play("forward mine place", "forward left");

        assertThat(duel.events())
                .containsExactly(
                        new Failed(1, block(0), 100, 0, Op.FORWARD, Failure.OUT_OF_BOUNDS, new Cell(3, -1)),
                        new Moved(0, block(0), 95, 0, cell(0), cell(1)),
                        new Turned(1, block(1), 97, 0, Facing.WEST),
                        new Mined(0, block(1), 85, 20, cell(2), 20),
                        new Placed(0, block(2), 78, 20, cell(2)),
                        new Recharged(0, 98, 20, 20),
                        new Recharged(1, 117, 0, 20));
    }

    @Test
    void aStepNamesItsBlockAndItsPassOfTheLoop() {
        RawBlock left = new RawBlock("left", null, null, "a");
        RawBlock right = new RawBlock("right", null, null, null);
        Program program = MiningProgram.fromBlocks(List.of(new RawBlock("loop", 2, List.of(left, right), "l"), left));

        assertThat(lastTurn("> <").play(program, MiningProgram.EMPTY).events())
                .map(MiningEvent::step)
                .containsExactly(
                        new Step(0, "/blocks/0/body/0", "a", 0),
                        new Step(1, "/blocks/0/body/1", null, 0),
                        new Step(2, "/blocks/0/body/0", "a", 1),
                        new Step(3, "/blocks/0/body/1", null, 1),
                        new Step(4, "/blocks/1", "a", null));
    }

    @Test
    void aChestIsOpenedAfterTheMoveOntoIt() {
        assertThat(lastTurn("> ? ? ^")
                        .chests(ChestContents.BATTERY_PACK)
                        .play("forward forward", "")
                        .events())
                .containsExactly(
                        new Moved(0, block(0), 95, 0, cell(0), cell(1)),
                        new ChestOpened(0, block(0), 145, 0, cell(1), ChestContents.BATTERY_PACK),
                        new Moved(0, block(1), 140, 0, cell(1), cell(2)),
                        new ChestOpened(0, block(1), 140, 0, cell(2), null));
    }

    @Test
    void effectsThatRunOutOrAreReplacedEndBeforeTheNewOneBegins() {
        Duel duel = lastTurn("> ? ^")
                .chests(ChestContents.MINING_BOOST)
                .holding(0, new Effect(EffectKind.MOVEMENT_DRAG, 1), new Effect(EffectKind.MINING_BOOST, 5));

        assertThat(duel.play("forward", "").events())
                .containsExactly(
                        new Moved(0, block(0), 90, 0, cell(0), cell(1)),
                        new EffectEnded(0, block(0), 90, 0, EffectKind.MOVEMENT_DRAG),
                        new EffectEnded(0, block(0), 90, 0, EffectKind.MINING_BOOST),
                        new ChestOpened(0, block(0), 90, 0, cell(1), ChestContents.MINING_BOOST));
    }

    @Test
    void lackOfEnergyNamesNoTile() {
        assertThat(lastTurn("> g ^").rule("startEnergy", 9).play("mine", "").events())
                .containsExactly(new Failed(0, block(0), 9, 0, Op.MINE, Failure.NO_ENERGY, null));
    }

    private static Duel lastTurn(String row) {
        return given(row).rule("turnLimit", 1);
    }

    private static Step block(int index) {
        return new Step(index, "/blocks/" + index, null, null);
    }

    private static Cell cell(int x) {
        return new Cell(x, 0);
    }
}
