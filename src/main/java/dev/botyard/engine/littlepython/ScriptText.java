package dev.botyard.engine.littlepython;

import org.jspecify.annotations.Nullable;

/** A script as a user gave it. Any text makes one; it is compiled once, when that is first needed. */
public final class ScriptText {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String source;
    private final Environment environment;
    private volatile @Nullable Script compiled;

    public ScriptText(String source, Environment environment) {
        this.source = source;
        this.environment = environment;
    }

    public String source() {
        return source;
    }

    public Script compiled() {
        Script script = compiled;
        return script != null ? script : compileOnce();
    }

    private synchronized Script compileOnce() {
        Script script = compiled;
        if (script == null) {
            script = Script.compile(source, environment);
            compiled = script;
        }
        return script;
    }

    /** The same script saved by another editor is the same text. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScriptText that && (source.equals(that.source) || plain().equals(that.plain()));
    }

    @Override
    public int hashCode() {
        return plain().hashCode();
    }

    private String plain() {
        String text = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    @Override
    public String toString() {
        return "ScriptText[secret]";
    }
}
