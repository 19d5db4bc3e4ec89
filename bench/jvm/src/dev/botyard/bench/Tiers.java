package dev.botyard.bench;

import dev.botyard.engine.Program;
import dev.botyard.engine.littlepython.bytecode.Tier;
import java.lang.reflect.Method;

/** Keeps a script in one tier, which the engine's public types do not offer. */
final class Tiers {
    private Tiers() {}

    static <P extends Program> P pinned(P script, boolean compiled) {
        ((Tier) part(part(script, "script"), "tier")).pin(compiled);
        return script;
    }

    private static Object part(Object whole, String name) {
        try {
            Method getter = whole.getClass().getDeclaredMethod(name);
            getter.setAccessible(true);
            return getter.invoke(whole);
        } catch (ReflectiveOperationException gone) {
            throw new IllegalStateException(gone);
        }
    }
}
