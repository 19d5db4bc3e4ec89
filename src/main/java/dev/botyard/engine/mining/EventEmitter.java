package dev.botyard.engine.mining;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.mining.board.ActionListener;
import dev.botyard.engine.mining.board.Grid;
import dev.botyard.engine.mining.board.RobotState;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells one turn as {@link MiningEvent}s. */
final class EventEmitter implements ActionListener {
    private final EventSink sink;
    private final Grid grid;
    private final List<List<Step>> stepsBySeat;
    private int tick;

    EventEmitter(EventSink sink, Grid grid, MiningProgram[] programs) {
        this.sink = sink;
        this.grid = grid;
        this.stepsBySeat = Arrays.stream(programs).map(MiningProgram::steps).toList();
    }

    @Override
    public void tick(int tick) {
        this.tick = tick;
    }

    @Override
    public void moved(RobotState robot, int from) {
        sink.accept(new MiningEvent.Moved(
                robot.seat, step(robot), robot.energy, robot.score, grid.cell(from), grid.cell(robot.at)));
    }

    @Override
    public void turned(RobotState robot) {
        sink.accept(new MiningEvent.Turned(robot.seat, step(robot), robot.energy, robot.score, robot.facing));
    }

    @Override
    public void mined(RobotState robot, int at, int points) {
        sink.accept(new MiningEvent.Mined(robot.seat, step(robot), robot.energy, robot.score, grid.cell(at), points));
    }

    @Override
    public void placed(RobotState robot, int at) {
        sink.accept(new MiningEvent.Placed(robot.seat, step(robot), robot.energy, robot.score, grid.cell(at)));
    }

    @Override
    public void openedChest(RobotState robot, @Nullable ChestContents contents) {
        sink.accept(new MiningEvent.ChestOpened(
                robot.seat, step(robot), robot.energy, robot.score, grid.cell(robot.at), contents));
    }

    @Override
    public void lostEffect(RobotState robot, EffectKind effect) {
        sink.accept(new MiningEvent.EffectEnded(robot.seat, step(robot), robot.energy, robot.score, effect));
    }

    @Override
    public void lackedEnergy(RobotState robot, Op action) {
        sink.accept(new MiningEvent.Failed(
                robot.seat, step(robot), robot.energy, robot.score, action, Failure.NO_ENERGY, null));
    }

    @Override
    public void blocked(RobotState robot, Op action, Failure reason, int at) {
        sink.accept(new MiningEvent.Failed(
                robot.seat, step(robot), robot.energy, robot.score, action, reason, grid.cell(at)));
    }

    @Override
    public void recharged(RobotState robot, int amount) {
        sink.accept(new MiningEvent.Recharged(robot.seat, robot.energy, robot.score, amount));
    }

    private Step step(RobotState robot) {
        return stepsBySeat.get(robot.seat).get(tick);
    }
}
