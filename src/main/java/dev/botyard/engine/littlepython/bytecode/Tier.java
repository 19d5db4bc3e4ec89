package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.compile.Code;
import dev.botyard.engine.littlepython.vm.Bytecode;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a script is interpreted or runs as bytecode. Threads share it without a lock, since a count that is
 * lost, or bytecode that is seen late, only puts off a gain in speed.
 */
public final class Tier {
    /** Shorter runs, such as one turn of most scripts, leave no trace among the {@link HotScripts}. */
    private static final int OPERATIONS_PER_REPORT = 100_000;

    // The JVM takes about a millisecond for each of a script's instructions to make machine code of its class.
    // Bytecode wins that back in this many operations.
    private static final long PRICE_OF_A_CLASS = 10_000_000;
    private static final long PRICE_OF_AN_INSTRUCTION = 400_000;

    /** A script whose future is unknown may stop at any moment. After this many prices it would lose only a fifth. */
    private static final int PRICES_RUN = 5;

    /** More than one, as a forecast is rough. */
    private static final int PRICES_EXPECTED = 2;

    /** A forecast from fewer operations would be too rough. */
    private static final int SMALLEST_SAMPLE = 2_000_000;

    private static final HotScripts HOT = new HotScripts();

    private final String source;
    private final PredefinedNames predefined;
    private final Code code;
    private HotScripts.@Nullable Identity identity;
    private @Nullable Bytecode bytecode;
    private long reported;
    private int unreported;
    private boolean pinned;

    public Tier(String source, PredefinedNames predefined, Code code) {
        this.source = source;
        this.predefined = predefined;
        this.code = code;
    }

    public static long scriptsCompiled() {
        return HOT.compiled();
    }

    /** Null while the script is to be interpreted. */
    public @Nullable Bytecode bytecode() {
        if (identity == null && !pinned) {
            bytecode = HOT.find(identity());
        }
        return bytecode;
    }

    /** Notes a turn's operations, and compiles the script once they add up to enough. */
    public void count(int operations) {
        unreported += operations;
        if (unreported >= OPERATIONS_PER_REPORT) {
            report();
        }
    }

    /** Compiles the script if that pays within so many times the operations that have been counted here. */
    public void expectMore(double times) {
        if (bytecode == null
                && !pinned
                && reported >= SMALLEST_SAMPLE
                && times * reported >= PRICES_EXPECTED * price()) {
            bytecode = HOT.compile(identity(), this::compile);
        }
    }

    /** For comparing the tiers: keeps the script in one, however much it runs. One that is too large stays interpreted. */
    public void pin(boolean compiled) {
        pinned = true;
        bytecode = compiled ? compile() : null;
    }

    private void report() {
        int operations = unreported;
        unreported = 0;
        reported += operations;
        if (!pinned) {
            boolean isHot = HOT.add(identity(), operations) >= PRICES_RUN * price();
            bytecode = isHot ? HOT.compile(identity(), this::compile) : HOT.find(identity());
        }
    }

    private long price() {
        return PRICE_OF_A_CLASS + PRICE_OF_AN_INSTRUCTION * code.instructions().length;
    }

    private @Nullable Bytecode compile() {
        try {
            ClassFile file = ClassGenerator.generate(source, predefined, code);
            return file == null ? null : file.load();
        } catch (NoClassDefFoundError withoutAsm) {
            // A program may use the engine with no library beside it.
            return null;
        }
    }

    private HotScripts.Identity identity() {
        HotScripts.Identity known = identity;
        if (known == null) {
            known = HotScripts.Identity.of(source, predefined);
            identity = known;
        }
        return known;
    }
}
