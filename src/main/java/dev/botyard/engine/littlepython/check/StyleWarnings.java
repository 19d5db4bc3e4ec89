package dev.botyard.engine.littlepython.check;

import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Expression.Link;
import dev.botyard.engine.littlepython.syntax.Expression.Literal;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.Expression.Prefix;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.littlepython.syntax.TokenKind;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;
import java.util.List;
import java.util.Set;

/** Warns of statements and expressions that run, but seldom do what their writer thinks. */
public final class StyleWarnings {
    static final Set<String> FOREIGN_STATEMENTS = Set.of("break", "continue", "pass");

    private final Diagnostics warnings = new Diagnostics();
    private final PredefinedNames predefined;

    private StyleWarnings(PredefinedNames predefined) {
        this.predefined = predefined;
    }

    public static Diagnostics find(SyntaxTree tree, PredefinedNames predefined) {
        StyleWarnings style = new StyleWarnings(predefined);
        for (List<Statement> body : tree.bodies()) {
            Statement.walk(body, statement -> {
                if (statement instanceof Statement.Evaluation dropped && !(dropped.value() instanceof Call)) {
                    style.droppedValue(dropped.value(), dropped.at());
                } else if (statement instanceof Statement.If || statement instanceof Statement.For) {
                    statement.expressions().forEach(style::condition);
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

    /** Only in a condition is a constant beside a comparison a slip: {@code x is 1 and north} is a useful value. */
    private void condition(Expression condition) {
        if (condition instanceof Prefix prefix && prefix.operator() == TokenKind.NOT) {
            condition(prefix.operand());
        } else if (condition instanceof Chain chain && isLogical(chain.last().operator())) {
            chain.parts().forEach(this::condition);
            if (chain.parts().stream().anyMatch(StyleWarnings::isComparison)) {
                chain.parts().stream().filter(this::isConstant).findFirst().ifPresent(this::uncompared);
            }
        }
    }

    private void uncompared(Expression constant) {
        String value = shown(constant, "value");
        warnings.add(
                "constant_condition",
                Spelling.quote(value) + " is compared with nothing, and alone it is always " + !value.equals("0")
                        + ". Write each comparison in full, as in `x is 1 or x is " + value + "`.",
                constant.at());
    }

    private boolean isConstant(Expression expression) {
        return expression instanceof Literal
                || (expression instanceof Name name && predefined.isNamedValue(name.text()));
    }

    private static boolean isComparison(Expression expression) {
        return expression instanceof Chain chain && chain.last().operator().isComparison();
    }

    private static boolean isLogical(TokenKind operator) {
        return operator == TokenKind.AND || operator == TokenKind.OR;
    }

    private void longChain(Chain chain) {
        TokenKind first = chain.links().get(0).operator();
        if (first.isComparison()) {
            warnings.add(
                    "chained_comparison",
                    "Comparisons do not chain: `a < b < c` compares the 0 or 1 of `a < b` with `c`. Write"
                            + " `a < b and b < c`.",
                    chain.at());
        } else if (isLogical(first)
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
