package dev.botyard.engine.escape;

import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Little Python script. Any text makes one; it is compiled once, when it is first reviewed or played. */
public final class ScriptProgram implements Program {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String source;
    private volatile @Nullable Script compiled;

    public ScriptProgram(String source) {
        this.source = source;
    }

    /** As it was given. */
    public String source() {
        return source;
    }

    @Override
    public boolean isScript() {
        return true;
    }

    Script script() {
        Script script = compiled;
        return script != null ? script : compileOnce();
    }

    private synchronized Script compileOnce() {
        Script script = compiled;
        if (script == null) {
            script = Script.compile(source, Escape.ENVIRONMENT);
            compiled = script;
        }
        return script;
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
        return other instanceof ScriptProgram that
                && (source.equals(that.source) || plainText().equals(that.plainText()));
    }

    @Override
    public int hashCode() {
        return plainText().hashCode();
    }

    private String plainText() {
        String text = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    @Override
    public String toString() {
        return "ScriptProgram[secret]";
    }
}
