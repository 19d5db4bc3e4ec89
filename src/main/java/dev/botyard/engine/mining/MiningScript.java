package dev.botyard.engine.mining;

import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.littlepython.ScriptText;
import dev.botyard.engine.mining.script.ScriptNames;
import dev.botyard.engine.mining.script.SeatRunner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Little Python script that chooses each turn's blocks. Any text makes one, and any number of duels may share it. */
public final class MiningScript implements Program {
    /** What an editor starts someone with. */
    public static final String STARTER = """
            # This runs once a turn, and `program` is what your robot does.
            # A list inside it is a loop: this one mines and steps three times.
            program = [[3, mine, forward]]

            # Try another way now and then.
            # Can you look at `board[y][x]` and turn towards the gold?
            if turn % 3 is 0 { program = [right, [3, mine, forward]] }
            """;

    private final ScriptText text;

    public MiningScript(String source) {
        this.text = new ScriptText(source, ScriptNames.ENVIRONMENT);
    }

    /** As it was given. */
    public String source() {
        return text.source();
    }

    @Override
    public boolean isScript() {
        return true;
    }

    @Override
    public void expectMore(double times) {
        script().expectMore(times);
    }

    Script script() {
        return text.compiled();
    }

    /** It has no cost until it runs. */
    Review review() {
        return new Review(null, messages(script().errors()), messages(script().warnings()));
    }

    private static List<Message> messages(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(SeatRunner::message).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MiningScript that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return "MiningScript[secret]";
    }
}
