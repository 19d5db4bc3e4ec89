package dev.botyard.engine.littlepython;

import dev.botyard.engine.littlepython.Expression.Call;
import dev.botyard.engine.littlepython.Expression.Chain;
import dev.botyard.engine.littlepython.Expression.Link;
import dev.botyard.engine.littlepython.Expression.Literal;
import dev.botyard.engine.littlepython.Expression.Name;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;
import java.util.List;
import java.util.Set;

/** Warns of statements and expressions that run, but seldom do what their writer thinks. */
final class StyleWarnings {
    static final Set<String> FOREIGN_STATEMENTS = Set.of("break", "continue", "pass");

    private final Diagnostics warnings = new Diagnostics();

    private StyleWarnings() {}

    static Diagnostics find(SyntaxTree tree) {
        StyleWarnings style = new StyleWarnings();
        for (List<Statement> body : tree.bodies()) {
            Statement.walk(body, statement -> {
                if (statement instanceof Statement.Evaluation dropped && !(dropped.value() instanceof Call)) {
                    style.droppedValue(dropped.value(), dropped.at());
                }
            });
            Statement.walkExpressions(body, expression -> {
                if (expression instanceof Chain chain && chain.links().size() > 1) {
                    style.longChain(chain);
                }
            });
        }
        return style.warnings;
    }

    private void droppedValue(Expression value, Location at) {
        if (value instanceof Chain chain && chain.links().get(0).operator() == TokenKind.EQUAL) {
            String assignment =
                    shown(chain.first(), "name") + " = " + shown(chain.last().operand(), "value");
            warnings.add(
                    "comparison_as_statement",
                    "This only compares, and changes nothing. To set a variable, write `=`: "
                            + Spelling.quote(assignment) + ".",
                    at);
        } else if (value instanceof Name name && FOREIGN_STATEMENTS.contains(name.text())) {
            String advice = switch (name.text()) {
                case "break" -> "To leave a loop, make its `for` condition false, or `return` from a function.";
                case "continue" -> "To skip the rest of a loop's block, put that part in an `if`.";
                default -> "A block may be empty: `{ }`.";
            };
            warnings.add("no_effect", "There is no `" + name.text() + "`, so this does nothing. " + advice, at);
        } else {
            warnings.add(
                    "no_effect",
                    "This value is worked out and then dropped. To keep it, set a variable with `=`, as in `x = x + 1`.",
                    at);
        }
    }

    private void longChain(Chain chain) {
        TokenKind first = chain.links().get(0).operator();
        if (first.isComparison()) {
            warnings.add(
                    "chained_comparison",
                    "Comparisons do not chain: `a < b < c` compares the 0 or 1 of `a < b` with `c`. Write"
                            + " `a < b and b < c`.",
                    chain.at());
        } else if ((first == TokenKind.AND || first == TokenKind.OR)
                && chain.links().stream().map(Link::operator).anyMatch(operator -> operator != first)) {
            warnings.add(
                    "mixed_and_or",
                    "`and` and `or` are worked out from left to right, so `a or b and c` means `(a or b) and c`. Add"
                            + " brackets to say which you mean.",
                    chain.at());
        }
    }

    private static String shown(Expression expression, String otherwise) {
        if (expression instanceof Name name) {
            return name.text();
        }
        return expression instanceof Literal literal ? Long.toString(literal.value()) : otherwise;
    }
}
