package dev.botyard.engine.mining;

import dev.botyard.engine.EventSink;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells one turn as {@link MiningEvent}s. */
final class EventNarrator implements Narrator {
    private final EventSink sink;
    private final Grid grid;
    private final List<List<Step>> stepsBySeat;
    private int tick;

    EventNarrator(EventSink sink, Grid grid, MiningProgram[] programs) {
        this.sink = sink;
        this.grid = grid;
        this.stepsBySeat = Arrays.stream(programs).map(MiningProgram::steps).toList();
    }

    @Override
    public void tick(int tick) {
        this.tick = tick;
    }

    @Override
    public void moved(Miner miner, int from) {
        sink.accept(new MiningEvent.Moved(
                miner.seat, step(miner), miner.energy, miner.score, grid.cell(from), grid.cell(miner.at)));
    }

    @Override
    public void turned(Miner miner) {
        sink.accept(new MiningEvent.Turned(miner.seat, step(miner), miner.energy, miner.score, miner.facing));
    }

    @Override
    public void mined(Miner miner, int at, int points) {
        sink.accept(new MiningEvent.Mined(miner.seat, step(miner), miner.energy, miner.score, grid.cell(at), points));
    }

    @Override
    public void placed(Miner miner, int at) {
        sink.accept(new MiningEvent.Placed(miner.seat, step(miner), miner.energy, miner.score, grid.cell(at)));
    }

    @Override
    public void openedChest(Miner miner, @Nullable ChestContents contents) {
        sink.accept(new MiningEvent.ChestOpened(
                miner.seat, step(miner), miner.energy, miner.score, grid.cell(miner.at), contents));
    }

    @Override
    public void lostEffect(Miner miner, EffectKind effect) {
        sink.accept(new MiningEvent.EffectEnded(miner.seat, step(miner), miner.energy, miner.score, effect));
    }

    @Override
    public void lackedEnergy(Miner miner, Op action) {
        sink.accept(new MiningEvent.Failed(
                miner.seat, step(miner), miner.energy, miner.score, action, Failure.NO_ENERGY, null));
    }

    @Override
    public void blocked(Miner miner, Op action, Failure reason, int at) {
        sink.accept(new MiningEvent.Failed(
                miner.seat, step(miner), miner.energy, miner.score, action, reason, grid.cell(at)));
    }

    @Override
    public void recharged(Miner miner, int amount) {
        sink.accept(new MiningEvent.Recharged(miner.seat, miner.energy, miner.score, amount));
    }

    private Step step(Miner miner) {
        return stepsBySeat.get(miner.seat).get(tick);
    }
}
