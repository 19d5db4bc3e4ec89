package dev.botyard.games;

import dev.botyard.engine.littlepython.Script;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;

/** What Little Python counts anyway. */
@Singleton
class ScriptMeters implements MeterBinder {
    @Override
    public void bindTo(MeterRegistry meters) {
        FunctionCounter.builder("botyard.scripts.compiled", this, unused -> Script.compiledToBytecode())
                .register(meters);
    }
}
