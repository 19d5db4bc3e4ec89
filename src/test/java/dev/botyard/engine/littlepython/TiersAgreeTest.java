package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

/** Compares the tiers on generated scripts. {@code -Dtiers.scripts=100000} makes it a long run. */
class TiersAgreeTest {
    private static final int SCRIPTS = Integer.getInteger("tiers.scripts", 200);
    private static final long FIRST_SEED = Long.getLong("tiers.seed", 0);

    @Test
    void onCarefulScripts() {
        compare(0.99, seed -> new TierComparison(Runs.ENVIRONMENT, 0).play(new RandomScript(seed).next(), 3));
    }

    @Test
    void onUnrulyScripts() {
        compare(0.9, seed -> new TierComparison(environment(seed), 0).play(new UnrulyScript(seed).next(), 4));
    }

    @Test
    void onGlobalsThatAnotherScriptLeft() {
        compare(
                0.6,
                seed -> new TierComparison(environment(seed), 0)
                        .play(new UnrulyScript(~seed).next(), 1)
                        .play(new UnrulyScript(seed).next(), 2));
    }

    @Test
    void whenTheGamesOperationsRunOut() {
        compare(0.9, seed -> {
            String source = new UnrulyScript(seed).next();
            long needed =
                    new TierComparison(environment(seed), 0).play(source, 2).operationsUsed();
            // Just enough, one too few, or a share of them.
            long left = seed % 3 == 2 ? seed * 31 % (needed + 1) : Math.max(0, needed - seed % 3);
            return new TierComparison(environment(seed), Limits.OPERATIONS_PER_GAME - left).play(source, 2);
        });
    }

    private static Environment environment(long seed) {
        return seed % 2 == 0 ? Runs.ENVIRONMENT : TierComparison.WITH_GRID;
    }

    /** Bytecode that always gave up would agree too, so it must have played this share of the turns that succeeded. */
    private static void compare(double share, LongFunction<TierComparison> game) {
        int turns = 0;
        int turnsInBytecode = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + SCRIPTS; seed++) {
            TierComparison played = game.apply(seed);
            turns += played.turns;
            turnsInBytecode += played.turnsInBytecode;
        }
        assertThat(turns).isGreaterThan(SCRIPTS / 2);
        assertThat((double) turnsInBytecode).isGreaterThan(share * turns);
    }
}
