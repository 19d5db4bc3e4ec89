package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;

/**
 * What the compiler makes and the machine runs. Every variable, constant and intermediate value has a fixed slot in
 * one memory: first the sensors, then the built-in constants, then the rest. No array here is ever changed.
 *
 * @param memory the slots' values before the first turn
 * @param builtInSlots how many slots are set afresh each turn
 * @param globals the variables that may be kept between turns; the first is the output
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the machine's loop, and never compared.
record Code(Instruction[] instructions, Routine[] routines, long[] memory, int builtInSlots, Global[] globals) {
    /** A value that cannot be kept is reported {@code at} the script's last assignment to it. */
    record Global(String name, int slot, Location at) {}

    /**
     * A compiled function.
     *
     * @param parameters the slots of those whose arguments are on the stack
     * @param locals the slots of the names that are local to a call unless a global of that name exists
     */
    record Routine(int entry, int[] parameters, int[] locals) {}
}
