package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.text.Location;

/**
 * What the compiler makes and the machine runs. Every variable, constant and intermediate value has a fixed slot in
 * one memory: first the sensors, then the built-in constants, then the rest. No array here is ever changed.
 *
 * @param frames of the functions that need one
 * @param memory the slots' values before the first turn
 * @param builtInSlots how many slots are set afresh each turn
 * @param globals the variables that may be kept between turns; the first is the output
 * @param changesArrays if not, nobody can tell an array from its copy
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the machine's loop, and never compared.
public record Code(
        Instruction[] instructions,
        Frame[] frames,
        long[] memory,
        int builtInSlots,
        Global[] globals,
        boolean changesArrays) {
    /** A value that cannot be kept is reported {@code at} the script's last assignment to it. */
    public record Global(String name, int slot, Location at) {}

    /**
     * What a call of one function must set aside, and its return bring back.
     *
     * @param parameters the slots of those whose arguments are on the stack
     * @param locals the slots of the locals that other code may be using too, which are local unless that global exists
     */
    public record Frame(int[] parameters, int[] locals) {}
}
