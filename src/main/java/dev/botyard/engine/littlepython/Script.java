package dev.botyard.engine.littlepython;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.botyard.engine.littlepython.bytecode.Tier;
import dev.botyard.engine.littlepython.check.Checker;
import dev.botyard.engine.littlepython.check.NameWarnings;
import dev.botyard.engine.littlepython.check.OutputWarnings;
import dev.botyard.engine.littlepython.check.StyleWarnings;
import dev.botyard.engine.littlepython.compile.Code;
import dev.botyard.engine.littlepython.compile.Compiler;
import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Parser;
import dev.botyard.engine.littlepython.syntax.Scanner;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.text.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled script with its messages. Nothing but its speed ever changes, so any number of games may run it at once. */
public final class Script {
    private final String source;
    private final Environment environment;
    private final List<Diagnostic> errors;
    private final @Nullable Code code;
    private final @Nullable Tier tier;
    private volatile @Nullable List<Diagnostic> warnings;

    private Script(String source, Environment environment, List<Diagnostic> errors, @Nullable Code code) {
        this.source = source;
        this.environment = environment;
        this.errors = errors;
        this.code = code;
        this.tier = code == null ? null : new Tier(source, environment.names, code);
    }

    /** Never fails, whatever the text: what is wrong with it is in {@link #errors}. */
    public static Script compile(String source, Environment environment) {
        if (isTooLong(source)) {
            String detail = "The script is longer than 64 KiB (" + Diagnostics.number(Limits.SOURCE_BYTES)
                    + " bytes). Shorten it: a loop or a function can replace lines that repeat.";
            return new Script(
                    source, environment, List.of(new Diagnostic("source_too_long", detail, Location.START)), null);
        }
        Diagnostics syntaxErrors = new Diagnostics();
        SyntaxTree tree = Parser.parse(Scanner.scan(source, syntaxErrors), syntaxErrors);
        List<Diagnostic> errors = Diagnostics.inOrder(syntaxErrors, Checker.check(tree, environment.names));
        return new Script(
                source, environment, errors, errors.isEmpty() ? Compiler.compile(tree, environment.names) : null);
    }

    /** How many scripts have run enough in this JVM to be turned into its bytecode, which changes only their speed. */
    public static long compiledToBytecode() {
        return Tier.scriptsCompiled();
    }

    /** A hint that the script will run about this many times as much again as it has so far. It changes no result. */
    public void expectMore(double times) {
        if (tier != null) {
            tier.expectMore(times);
        }
    }

    private static boolean isTooLong(String source) {
        return source.length() > Limits.SOURCE_BYTES || source.getBytes(UTF_8).length > Limits.SOURCE_BYTES;
    }

    /** In the order of the source, and 50 at most. A script with none can run. */
    public List<Diagnostic> errors() {
        return errors;
    }

    /** In the order of the source, and 50 at most. Play needs none, so they are found when first asked for. */
    public List<Diagnostic> warnings() {
        List<Diagnostic> found = warnings;
        if (found == null) {
            found = isTooLong(source) ? List.of() : findWarnings();
            warnings = found;
        }
        return found;
    }

    /** Parses again, so that a script in play does not hold on to its tree. */
    private List<Diagnostic> findWarnings() {
        Diagnostics syntaxErrors = new Diagnostics();
        SyntaxTree tree = Parser.parse(Scanner.scan(source, syntaxErrors), syntaxErrors);
        // A tree with parts missing would draw warnings about names that those parts set.
        return syntaxErrors.isEmpty()
                ? Diagnostics.inOrder(
                        tree.omissions(),
                        NameWarnings.find(tree, environment.names),
                        StyleWarnings.find(tree, environment.names),
                        environment.choices == null
                                ? new Diagnostics()
                                : OutputWarnings.find(tree, environment.names, environment.choices))
                : List.of();
    }

    Code code() {
        if (code == null) {
            throw new ScriptError(errors.get(0));
        }
        return code;
    }

    /** For a script that has {@link #code}. */
    Tier tier() {
        return requireNonNull(tier);
    }
}
