package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import java.util.List;
import java.util.stream.Stream;

/** A parsed script: the statements that run each turn, its functions, and the separators that it leaves out. */
public record SyntaxTree(List<Statement> topLevel, List<FunctionDefinition> functions, Diagnostics omissions) {
    /** The top level and each function's body. */
    public List<List<Statement>> bodies() {
        return Stream.concat(Stream.of(topLevel), functions.stream().map(FunctionDefinition::body))
                .toList();
    }
}
