package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.Expression.ArrayLiteral;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.TokenKind;
import java.util.List;

/**
 * Estimates how many arrays deep each value is, so that numbers need no room for an array. A wrong estimate only
 * costs time: bytecode gives up when an array turns up where it expected a number.
 */
final class ArrayDepths {
    /** Stands for any depth, so a cell of such an array is as deep. */
    private static final int UNBOUNDED = 4;

    private static final int MOST_PASSES = 12;

    private final Names names;
    private boolean changed;

    ArrayDepths(Names names) {
        this.names = names;
        PredefinedNames predefined = names.predefined;
        if (predefined.usesArrays()) {
            raise(names.field(predefined.output()), 1);
            raise(names.field(predefined.sensors().get(predefined.sensors().size() - 1)), 2);
        }
        int passes = 0;
        do {
            changed = false;
            learnFrom(names.topLevel);
            names.functions().forEach(this::learnFrom);
        } while (changed && ++passes < MOST_PASSES);
    }

    static boolean isIndex(Chain chain) {
        return chain.last().operator() == TokenKind.OPEN_SQUARE;
    }

    /** Whether its result is one of its operands. */
    static boolean isChoice(Chain chain) {
        return chain.last().operator() == TokenKind.AND || chain.last().operator() == TokenKind.OR;
    }

    int of(Scope scope, Expression expression) {
        if (expression instanceof Name name) {
            boolean isNumber = name.text().equals(PredefinedNames.RANDOM) || names.constant(scope, name.text()) != null;
            return isNumber ? 0 : names.variable(scope, name.text()).depth;
        }
        if (expression instanceof Call call) {
            return names.function(call.function()).result().depth;
        }
        if (expression instanceof ArrayLiteral array) {
            int deepest = 0;
            for (Expression part : array.parts()) {
                deepest = Math.max(deepest, of(scope, part));
            }
            return Math.min(UNBOUNDED, deepest + 1);
        }
        if (expression instanceof Chain chain && isIndex(chain)) {
            int depth = of(scope, chain.first());
            return depth == UNBOUNDED
                    ? depth
                    : Math.max(0, depth - chain.links().size());
        }
        return expression instanceof Chain chain && isChoice(chain)
                ? of(scope, chain.last().operand())
                : 0;
    }

    private void learnFrom(Scope scope) {
        Statement.walk(scope.body(), statement -> {
            if (statement instanceof Statement.Assignment assignment) {
                raise(names.variable(scope, assignment.target().text()), of(scope, assignment.value()));
            } else if (statement instanceof Statement.CellAssignment assignment) {
                expect(scope, assignment.cell(), of(scope, assignment.value()));
            } else if (statement instanceof Statement.Return result) {
                raise(scope.result(), of(scope, result.value()));
            }
        });
        Statement.walkExpressions(scope.body(), expression -> {
            if (expression instanceof Chain chain && isIndex(chain)) {
                expect(scope, chain, 0);
            } else if (expression instanceof Call call) {
                List<Variable> parameters = names.function(call.function()).parameters();
                for (int i = 0; i < parameters.size(); i++) {
                    raise(parameters.get(i), of(scope, call.parts().get(i)));
                }
            }
        });
    }

    /** What is indexed must be that much deeper than its cell. */
    private void expect(Scope scope, Chain cell, int depthOfCell) {
        int depth = depthOfCell + cell.links().size();
        if (cell.first() instanceof Name name) {
            raise(names.variable(scope, name.text()), depth);
        } else if (cell.first() instanceof Call call) {
            raise(names.function(call.function()).result(), depth);
        }
    }

    private void raise(Variable variable, int depth) {
        if (Math.min(UNBOUNDED, depth) > variable.depth) {
            variable.depth = Math.min(UNBOUNDED, depth);
            changed = true;
        }
    }
}
