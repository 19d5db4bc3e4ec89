package dev.botyard.engine.mining;

/** A boost, drag or jam that a robot holds. */
public record Effect(EffectKind kind, int movementsLeft) {
    public static final int MAX_MOVEMENTS = 1_000;
}
