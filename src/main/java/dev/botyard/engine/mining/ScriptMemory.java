package dev.botyard.engine.mining;

import dev.botyard.engine.Faults;
import dev.botyard.engine.Message;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.engine.littlepython.VariablesReader;
import dev.botyard.engine.mining.script.ScriptNames;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one seat's scripts have left behind. It is the secret of that seat's owner.
 *
 * @param error why the seat played nothing in the last turn
 */
public record ScriptMemory(
        Variables variables, long operationsUsed, @Nullable Message error) {
    /** That of a seat where no script has run. */
    public static final ScriptMemory NONE = new ScriptMemory(Variables.NONE, 0, null);

    /** Takes a user's globals. Faults have pointers such as {@code /arrays/seen}. */
    public static ScriptMemory given(Map<String, Long> variables, Map<String, String> arrays) {
        VariablesReader reader = new VariablesReader(ScriptNames.ENVIRONMENT);
        Faults faults = new Faults();
        variables.forEach((name, value) -> reader.addNumber(name, value).ifPresent(report(faults, "/variables", name)));
        arrays.forEach((name, text) -> reader.addArray(name, text).ifPresent(report(faults, "/arrays", name)));
        faults.throwIfAny();
        return new ScriptMemory(reader.variables(), 0, null);
    }

    private static Consumer<VariablesReader.Refusal> report(Faults faults, String member, String name) {
        return refusal -> faults.add(member + Message.pointerTo(name), refusal.code(), refusal.detail());
    }

    public boolean isEmpty() {
        return variables.isEmpty() && operationsUsed == 0 && error == null;
    }
}
