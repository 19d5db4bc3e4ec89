package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.chance.RandomStream;
import dev.botyard.engine.text.Location;
import org.jspecify.annotations.Nullable;

/** What one try at a turn works on, whether the machine plays it or bytecode does. All its arrays are its own. */
final class Turn {
    private static final long RANDOM_RANGE = 4_294_967_295L;
    private static final long RANDOM_OFFSET = 2_147_483_647L;

    final int[] sensors;
    final @Nullable ValueArray grid;

    // Both in the order of the code's globals. One that does not exist is 0.
    final ValueArray globals;
    final boolean[] exists;

    /** Where the output was last set, if the code notes that. */
    @Nullable
    Location outputSetAt;

    private final RandomStream random;

    Turn(int[] sensors, @Nullable ValueArray grid, ValueArray globals, boolean[] exists, RandomStream random) {
        this.sensors = sensors;
        this.grid = grid;
        this.globals = globals;
        this.exists = exists;
        this.random = random;
    }

    /** One that was given no value is 0. */
    int sensor(int number) {
        return number < sensors.length ? sensors[number] : 0;
    }

    long nextRandom() {
        return random.below(RANDOM_RANGE) - RANDOM_OFFSET;
    }
}
