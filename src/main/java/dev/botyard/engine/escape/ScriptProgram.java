package dev.botyard.engine.escape;

import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.littlepython.ScriptText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Little Python script. Any text makes one; it is compiled once, when it is first reviewed or played. */
public final class ScriptProgram implements Program {
    private final ScriptText text;

    public ScriptProgram(String source) {
        this.text = new ScriptText(source, Escape.ENVIRONMENT);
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

    Review review() {
        return new Review(null, messages(script().errors()), messages(script().warnings()));
    }

    private static List<Message> messages(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(ScriptProgram::message).toList();
    }

    static Message message(Diagnostic diagnostic) {
        return Message.inSource(diagnostic.code(), diagnostic.detail(), diagnostic.at());
    }

    /** The same script saved by another editor is the same program. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScriptProgram that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return "ScriptProgram[secret]";
    }
}
