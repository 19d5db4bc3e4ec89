package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.program.Block;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes a list of actions as the cheapest program that does them, by folding repeats into loops. */
final class LoopFolder {
    /** Bounds the work. Longer stretches of a route hardly ever repeat. */
    private static final int LONGEST_BODY = 12;

    private static final List<Op> MINE_THEN_STEP = List.of(Op.MINE, Op.FORWARD);
    private static final List<Op> STEP_THEN_MINE = List.of(Op.FORWARD, Op.MINE);

    private final List<Op> actions;
    private final boolean tunnels;
    /** By count of leading actions: the last block of the cheapest program that does them. */
    private final LastBlock[] cheapest;

    /** Does the actions from {@code start} on. A body of one action, done once, stands for a plain block. */
    private record LastBlock(int start, List<Op> body, int times, int programCost) {}

    private LoopFolder(List<Op> actions, boolean tunnels) {
        this.actions = actions;
        this.tunnels = tunnels;
        this.cheapest = new LastBlock[actions.size() + 1];
    }

    /** The program for as many leading actions as a budget can hold. */
    static List<Block> longestStart(List<Op> actions, int budget) {
        return new LoopFolder(actions, false).fold(budget);
    }

    /**
     * As {@link #longestStart}, for actions that all succeed. Any straight run of mining and stepping then folds into
     * one loop of both, because whichever of the two is not needed fails, and that is free.
     */
    static List<Block> longestStartWithTunnels(List<Op> actions, int budget) {
        return new LoopFolder(actions, true).fold(budget);
    }

    private List<Block> fold(int budget) {
        priceEveryStart();
        int count = actions.size();
        while (cheapest[count].programCost() > budget) {
            count--;
        }
        return programFor(count);
    }

    private void priceEveryStart() {
        cheapest[0] = new LastBlock(0, List.of(), 0, 0);
        // By body length: how many of the latest actions each equal the one that far before it.
        int[] echoes = new int[LONGEST_BODY + 1];
        for (int end = 1; end <= actions.size(); end++) {
            consider(end - 1, end, actions.subList(end - 1, end), 1);
            for (int length = 1; length <= LONGEST_BODY && length < end; length++) {
                echoes[length] = actions.get(end - 1) == actions.get(end - 1 - length) ? echoes[length] + 1 : 0;
                tryLoops(end, length, Math.min(echoes[length] / length + 1, MiningProgram.MAX_LOOP_TIMES));
            }
            if (tunnels) {
                tryTunnels(end);
            }
        }
    }

    private void tryLoops(int end, int length, int mostTimes) {
        for (int times = 2; times <= mostTimes; times++) {
            consider(end - length * times, end, actions.subList(end - length, end), times);
        }
    }

    private void tryTunnels(int end) {
        Op last = actions.get(end - 1);
        int times = 0;
        for (int start = end - 1; start >= 0 && MINE_THEN_STEP.contains(actions.get(start)); start--) {
            // An action takes a round of its own unless it pairs with the one after it.
            if (actions.get(start) == last || actions.get(start + 1) != last) {
                times++;
            }
            if (times > MiningProgram.MAX_LOOP_TIMES) {
                return;
            }
            consider(start, end, last == Op.MINE ? STEP_THEN_MINE : MINE_THEN_STEP, times);
        }
    }

    private void consider(int start, int end, List<Op> body, int times) {
        int cost = cheapest[start].programCost() + body.size();
        if (cheapest[end] == null || cost < cheapest[end].programCost()) {
            cheapest[end] = new LastBlock(start, body, times, cost);
        }
    }

    private List<Block> programFor(int count) {
        List<Block> blocks = new ArrayList<>();
        for (int end = count; end > 0; end = cheapest[end].start()) {
            LastBlock last = cheapest[end];
            List<Block> body = last.body().stream()
                    .map(action -> Block.action(action, null))
                    .toList();
            blocks.add(last.times() == 1 ? body.get(0) : Block.loop(last.times(), body, null));
        }
        Collections.reverse(blocks);
        return blocks;
    }
}
