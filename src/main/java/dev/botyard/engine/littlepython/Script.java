package dev.botyard.engine.littlepython;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.engine.text.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled script with its messages. It is immutable, so any number of games may run it at once. */
public final class Script {
    private final List<Diagnostic> errors;
    private final List<Diagnostic> warnings;
    private final @Nullable Code code;

    private Script(List<Diagnostic> errors, List<Diagnostic> warnings, @Nullable Code code) {
        this.errors = errors;
        this.warnings = warnings;
        this.code = code;
    }

    /** Never fails, whatever the text: what is wrong with it is in {@link #errors}. */
    public static Script compile(String source, Environment environment) {
        if (source.length() > Limits.SOURCE_BYTES || source.getBytes(UTF_8).length > Limits.SOURCE_BYTES) {
            String detail = "The script is longer than 64 KiB (" + Limits.shown(Limits.SOURCE_BYTES)
                    + " bytes). Shorten it: a loop or a function can replace lines that repeat.";
            return new Script(List.of(new Diagnostic("source_too_long", detail, Location.START)), List.of(), null);
        }
        Diagnostics syntaxErrors = new Diagnostics();
        SyntaxTree tree = Parser.parse(Scanner.scan(source, syntaxErrors), syntaxErrors);
        List<Diagnostic> errors = Diagnostics.inOrder(syntaxErrors, Checker.check(tree, environment));
        // A tree with parts missing would draw warnings about names that those parts set.
        List<Diagnostic> warnings = syntaxErrors.isEmpty()
                ? Diagnostics.inOrder(NameWarnings.find(tree, environment), StyleWarnings.find(tree))
                : List.of();
        return new Script(errors, warnings, errors.isEmpty() ? Compiler.compile(tree, environment) : null);
    }

    /** In the order of the source, and 50 at most. A script with none can run. */
    public List<Diagnostic> errors() {
        return errors;
    }

    /** In the order of the source, and 50 at most. */
    public List<Diagnostic> warnings() {
        return warnings;
    }

    Code code() {
        if (code == null) {
            throw new ScriptError(errors.get(0));
        }
        return code;
    }
}
