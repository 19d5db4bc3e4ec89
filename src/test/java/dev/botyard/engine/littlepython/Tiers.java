package dev.botyard.engine.littlepython;

/** Keeps a script in one tier, however much it runs. */
public final class Tiers {
    private Tiers() {}

    public static Script interpreted(Script script) {
        script.tier().pin(false);
        return script;
    }

    /** Unless it is too large. */
    public static Script compiled(Script script) {
        script.tier().pin(true);
        return script;
    }

    public static boolean hasBytecode(Script script) {
        return script.tier().bytecode() != null;
    }
}
