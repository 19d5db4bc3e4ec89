package dev.botyard.engine.littlepython;

import java.util.List;
import java.util.stream.Stream;

/** A parsed script: the statements that run each turn, its functions, and the separators that it leaves out. */
record SyntaxTree(List<Statement> topLevel, List<FunctionDefinition> functions, Diagnostics omissions) {
    /** The top level and each function's body. */
    List<List<Statement>> bodies() {
        return Stream.concat(Stream.of(topLevel), functions.stream().map(FunctionDefinition::body))
                .toList();
    }
}
