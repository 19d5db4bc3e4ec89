package dev.botyard.engine.littlepython.check;

import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.littlepython.syntax.TokenKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Warns where the output is set to a constant that means nothing to the game. */
public final class OutputWarnings {
    /** The numbers that a game knows as an output, and a sentence on what it does with any other. */
    public record Choices(Set<Long> values, String otherwise) {}

    private final Diagnostics warnings = new Diagnostics();
    private final Map<String, Long> constants;
    private final String output;
    private final Choices choices;

    private OutputWarnings(SyntaxTree tree, PredefinedNames predefined, Choices choices) {
        this.constants = new HashMap<>(predefined.constants());
        this.output = predefined.output();
        this.choices = choices;
        // A script may give a constant's name a value of its own.
        tree.bodies().forEach(body -> NameUse.of(body).set().keySet().forEach(constants::remove));
        tree.functions().forEach(function -> function.parameterNames().forEach(constants::remove));
    }

    public static Diagnostics find(SyntaxTree tree, PredefinedNames predefined, Choices choices) {
        OutputWarnings found = new OutputWarnings(tree, predefined, choices);
        found.check(tree.topLevel());
        for (FunctionDefinition function : tree.functions()) {
            if (!function.parameterNames().contains(found.output)) {
                found.check(function.body());
            }
        }
        return found.warnings;
    }

    private void check(List<Statement> body) {
        Statement.walk(body, statement -> {
            if (statement instanceof Statement.Assignment assignment
                    && assignment.target().text().equals(output)) {
                Expression value = assignment.value();
                if (value instanceof Expression.ArrayLiteral) {
                    warn("An array", value);
                }
                valueOf(value)
                        .filter(number -> !choices.values().contains(number))
                        .ifPresent(number -> warn("The value " + number, value));
            }
        });
    }

    private void warn(String what, Expression value) {
        warnings.add("not_a_" + output, what + " is no " + output + ". " + choices.otherwise(), value.at());
    }

    /** Empty unless it is arithmetic on constants that works out. */
    private Optional<Long> valueOf(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return Optional.of(literal.value());
        }
        if (expression instanceof Expression.Name name) {
            return Optional.ofNullable(constants.get(name.text()));
        }
        if (expression instanceof Expression.Prefix prefix) {
            return apply(0, prefix.operator(), prefix.operand());
        }
        if (expression instanceof Expression.Chain chain) {
            Optional<Long> value = valueOf(chain.first());
            for (Expression.Link link : chain.links()) {
                value = value.flatMap(left -> apply(left, link.operator(), link.operand()));
            }
            return value;
        }
        return Optional.empty();
    }

    private Optional<Long> apply(long left, TokenKind operator, Expression operand) {
        try {
            return valueOf(operand).flatMap(right -> switch (operator) {
                case PLUS -> Optional.of(Math.addExact(left, right));
                case MINUS -> Optional.of(Math.subtractExact(left, right));
                case TIMES -> Optional.of(Math.multiplyExact(left, right));
                case DIVIDE -> Optional.of(Math.floorDiv(left, right));
                case REMAINDER -> Optional.of(Math.floorMod(left, right));
                default -> Optional.empty();
            });
        } catch (ArithmeticException failsWhenItRuns) {
            return Optional.empty();
        }
    }
}
