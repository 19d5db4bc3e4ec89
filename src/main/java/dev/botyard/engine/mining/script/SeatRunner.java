package dev.botyard.engine.mining.script;

import dev.botyard.engine.Message;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Interpreter;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.engine.mining.program.ArrayReader;
import dev.botyard.engine.mining.program.Block;
import dev.botyard.engine.mining.setup.MiningChance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one seat's scripts and keeps their memory. A seat that plays only blocks never pays for an interpreter. */
public final class SeatRunner {
    private final Seed seed;
    private final int seat;

    /** Speaks for the seat until there is an interpreter. */
    private ScriptMemory inherited;

    private @Nullable Interpreter interpreter;
    private @Nullable Message error;
    private long effort;

    public SeatRunner(Seed seed, int seat, ScriptMemory memory) {
        this.seed = seed;
        this.seat = seat;
        this.inherited = memory;
        this.error = memory.error();
    }

    public static Message message(Diagnostic diagnostic) {
        return new Message("/script", diagnostic.code(), diagnostic.detail(), diagnostic.at(), null);
    }

    /** The blocks that the script chooses, or none if it fails. */
    public List<Block> run(Script script, Outlook outlook) {
        Interpreter running = interpreter();
        long before = running.effort();
        error = null;
        try {
            return ArrayReader.read(running.runOnGrid(
                    script, Sensors.read(outlook), ScriptNames.board(outlook.state()), outlook.turn()));
        } catch (ScriptError fault) {
            error = message(fault.diagnostic());
            return List.of();
        } finally {
            // The board costs the script nothing, but copying it still takes the server's time.
            effort += running.effort() - before + outlook.state().grid.size();
        }
    }

    /** A turn in which no script runs. */
    public void rest() {
        error = null;
    }

    /** Takes on another runner's memory. The effort so far still counts. */
    public void goBackTo(SeatRunner earlier) {
        inherited = earlier.memory();
        interpreter = null;
        error = earlier.error;
    }

    public ScriptMemory memory() {
        if (interpreter != null) {
            return new ScriptMemory(interpreter.variables(), interpreter.operationsUsed(), error);
        }
        return new ScriptMemory(inherited.variables(), inherited.operationsUsed(), error);
    }

    public @Nullable Message error() {
        return error;
    }

    public long effort() {
        return effort;
    }

    private Interpreter interpreter() {
        if (interpreter == null) {
            interpreter =
                    new Interpreter(inherited.variables(), inherited.operationsUsed(), MiningChance.script(seed, seat));
        }
        return interpreter;
    }
}
