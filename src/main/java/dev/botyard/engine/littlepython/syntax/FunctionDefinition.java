package dev.botyard.engine.littlepython.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function's syntax.
 *
 * @param parameters null when an error hid them
 */
public record FunctionDefinition(
        Expression.Name name, @Nullable List<Expression.Name> parameters, List<Statement> body) {
    public List<String> parameterNames() {
        return parameters == null
                ? List.of()
                : parameters.stream().map(Expression.Name::text).toList();
    }
}
