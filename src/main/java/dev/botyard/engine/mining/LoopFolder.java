package dev.botyard.engine.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes a list of actions as the cheapest program that does them, by folding repeats into loops. */
final class LoopFolder {
    /** Bounds the work. Longer stretches of a route hardly ever repeat. */
    private static final int LONGEST_BODY = 12;

    private final List<Op> actions;
    /** By count of leading actions: the last block of the cheapest program that does them. */
    private final LastBlock[] cheapest;

    /** A body of one action, done once, stands for a plain block. */
    private record LastBlock(int bodyLength, int times, int programCost) {}

    private LoopFolder(List<Op> actions) {
        this.actions = actions;
        this.cheapest = new LastBlock[actions.size() + 1];
    }

    /** The program for as many leading actions as a budget can hold. */
    static MiningProgram longestStart(List<Op> actions, int budget) {
        LoopFolder folder = new LoopFolder(actions);
        folder.priceEveryStart();
        int count = actions.size();
        while (folder.cheapest[count].programCost() > budget) {
            count--;
        }
        return folder.programFor(count);
    }

    private void priceEveryStart() {
        cheapest[0] = new LastBlock(0, 0, 0);
        // By body length: how many of the latest actions each equal the one that far before it.
        int[] echoes = new int[LONGEST_BODY + 1];
        for (int end = 1; end <= actions.size(); end++) {
            cheapest[end] = new LastBlock(1, 1, cheapest[end - 1].programCost() + 1);
            for (int length = 1; length <= LONGEST_BODY && length < end; length++) {
                echoes[length] = actions.get(end - 1) == actions.get(end - 1 - length) ? echoes[length] + 1 : 0;
                tryLoops(end, length, Math.min(echoes[length] / length + 1, MiningProgram.MAX_LOOP_TIMES));
            }
        }
    }

    private void tryLoops(int end, int length, int mostTimes) {
        for (int times = 2; times <= mostTimes; times++) {
            int cost = cheapest[end - length * times].programCost() + length;
            if (cost < cheapest[end].programCost()) {
                cheapest[end] = new LastBlock(length, times, cost);
            }
        }
    }

    private MiningProgram programFor(int count) {
        List<Block> blocks = new ArrayList<>();
        int end = count;
        while (end > 0) {
            LastBlock last = cheapest[end];
            List<Block> body = actions.subList(end - last.bodyLength(), end).stream()
                    .map(action -> Block.action(action, null))
                    .toList();
            blocks.add(last.times() == 1 ? body.get(0) : Block.loop(last.times(), body, null));
            end -= last.bodyLength() * last.times();
        }
        Collections.reverse(blocks);
        return new MiningProgram(blocks);
    }
}
