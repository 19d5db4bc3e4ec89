package dev.botyard.engine.mining.board;

import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Failure;
import dev.botyard.engine.mining.Op;
import org.jspecify.annotations.Nullable;

/** Hears what the {@link BoardState} does, each time after the robot has changed. Places are indexes of the grid. */
public interface ActionListener {
    /** Makes no events, so that a batch run allocates nothing for them. */
    ActionListener SILENT = new ActionListener() {};

    /** What follows belongs to this tick. */
    default void tick(int tick) {}

    default void moved(RobotState robot, int from) {}

    default void turned(RobotState robot) {}

    default void mined(RobotState robot, int at, int points) {}

    default void placed(RobotState robot, int at) {}

    default void openedChest(RobotState robot, @Nullable ChestContents contents) {}

    default void lostEffect(RobotState robot, EffectKind effect) {}

    default void lackedEnergy(RobotState robot, Op action) {}

    default void blocked(RobotState robot, Op action, Failure reason, int at) {}

    default void recharged(RobotState robot, int amount) {}
}
