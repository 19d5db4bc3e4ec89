package dev.botyard.engine.mining.board;

import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.Robot;
import java.util.ArrayList;
import java.util.List;

/** A robot in play: the mutable twin of {@link Robot}. */
public final class RobotState {
    public final int seat;
    final EffectSlot miningEffect = new EffectSlot();
    final EffectSlot movementEffect = new EffectSlot();

    /** An index of the {@link Grid}. */
    public int at;

    public Facing facing;
    public int energy;
    public int score;

    RobotState(int seat, Robot robot, Grid grid) {
        this.seat = seat;
        at = grid.index(robot.at());
        facing = robot.facing();
        energy = robot.energy();
        score = robot.score();
        for (Effect effect : robot.effects()) {
            slotFor(effect.kind()).hold(effect.kind(), effect.movementsLeft());
        }
    }

    void copy(RobotState other) {
        at = other.at;
        facing = other.facing;
        energy = other.energy;
        score = other.score;
        miningEffect.copy(other.miningEffect);
        movementEffect.copy(other.movementEffect);
    }

    EffectSlot slotFor(EffectKind kind) {
        return kind.pricesMovement() ? movementEffect : miningEffect;
    }

    /** The energy that an action takes now, or after some more movements have worn the effects down. */
    public int price(MiningRules rules, Op action, int movementsFromNow) {
        EffectSlot effect = action.isMovement() ? movementEffect : miningEffect;
        return rules.priceOf(action) * effect.priceFactorAfter(movementsFromNow);
    }

    /** 0 unless it holds this effect. */
    public int movementsLeftOf(EffectKind kind) {
        return slotFor(kind).movementsLeftOf(kind);
    }

    Robot toRobot(Grid grid) {
        List<Effect> effects = new ArrayList<>(2);
        miningEffect.addTo(effects);
        movementEffect.addTo(effects);
        return new Robot(grid.cell(at), facing, energy, score, effects);
    }
}
