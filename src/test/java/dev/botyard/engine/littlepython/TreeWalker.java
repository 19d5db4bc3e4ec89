package dev.botyard.engine.littlepython;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.chance.RandomStream;
import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.Expression.ArrayLiteral;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Expression.Link;
import dev.botyard.engine.littlepython.syntax.Expression.Literal;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.Expression.Prefix;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.Parser;
import dev.botyard.engine.littlepython.syntax.Scanner;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.littlepython.syntax.TokenKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The language at its plainest, with maps and recursion and no limits, as a model for the compiler and machine. */
final class TreeWalker {
    private final SyntaxTree tree;
    private final Map<String, Object> globals = new TreeMap<>(Map.of("move", 0L));
    private Map<String, Object> locals;
    private RandomStream random;
    long operations;

    TreeWalker(String source) {
        tree = Parser.parse(Scanner.scan(source, new Diagnostics()), new Diagnostics());
    }

    /** Returns the globals as text. */
    Map<String, String> turn(int turn) {
        random = Runs.CHANCE.stream(turn);
        globals.put("level", 3L);
        run(tree.topLevel());
        globals.remove("level");
        globals.replaceAll((name, value) -> copy(value));
        return globals.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().toString()));
    }

    private Object copy(Object value) {
        if (value instanceof List<?> cells) {
            operations += cells.size();
            return new ArrayList<>(cells.stream().map(this::copy).toList());
        }
        return value;
    }

    /** Returns the value of a {@code return}, if one ran. */
    private Object run(List<Statement> block) {
        for (Statement statement : block) {
            Object returned = run(statement);
            if (returned != null) {
                return returned;
            }
        }
        return null;
    }

    private Object run(Statement statement) {
        if (statement instanceof Statement.Assignment assignment) {
            operations++;
            Object value = evaluate(assignment.value());
            scopeOf(assignment.target().text()).put(assignment.target().text(), value);
        } else if (statement instanceof Statement.CellAssignment assignment) {
            store(evaluate(assignment.value()), assignment.cell());
        } else if (statement instanceof Statement.Return result) {
            operations++;
            return evaluate(result.value());
        } else if (statement instanceof Statement.If choice) {
            for (Statement.Branch branch : choice.branches()) {
                if (number(branch.condition()) != 0) {
                    return run(branch.body());
                }
            }
            return run(choice.otherwise());
        } else if (statement instanceof Statement.For loop) {
            for (run(loop.start()); number(loop.condition()) != 0; run(loop.step())) {
                Object returned = run(loop.body());
                if (returned != null) {
                    return returned;
                }
            }
        } else {
            evaluate(((Statement.Evaluation) statement).value());
        }
        return null;
    }

    @SuppressWarnings("unchecked")
    private void store(Object value, Chain cell) {
        List<Object> array = (List<Object>)
                fold(cell.first(), cell.links().subList(0, cell.links().size() - 1));
        int index = (int) number(cell.last().operand());
        operations += 1 + Math.max(0, index + 1 - array.size());
        while (array.size() <= index) {
            array.add(0L);
        }
        array.set(index, value);
    }

    private Map<String, Object> scopeOf(String name) {
        return locals == null || (!locals.containsKey(name) && globals.containsKey(name)) ? globals : locals;
    }

    private long number(Expression expression) {
        return (Long) evaluate(expression);
    }

    private Object evaluate(Expression expression) {
        if (expression instanceof Chain chain) {
            return fold(chain.first(), chain.links());
        }
        operations++;
        if (expression instanceof Name name) {
            return name.text().equals("rand")
                    ? random.below(4_294_967_295L) - 2_147_483_647
                    : scopeOf(name.text()).getOrDefault(name.text(), 0L);
        }
        if (expression instanceof Prefix prefix) {
            TokenKind operator = prefix.operator() == TokenKind.NOT ? TokenKind.EQUAL : prefix.operator();
            return apply(operator, 0, number(prefix.operand()));
        }
        List<Object> parts = new ArrayList<>();
        expression.parts().forEach(part -> parts.add(evaluate(part)));
        if (expression instanceof ArrayLiteral) {
            operations += parts.size();
            return parts;
        }
        return expression instanceof Call call ? call(call.function(), parts) : ((Literal) expression).value();
    }

    private Object call(String name, List<Object> arguments) {
        FunctionDefinition function = tree.functions().stream()
                .filter(candidate -> candidate.name().text().equals(name))
                .findFirst()
                .orElseThrow();
        Map<String, Object> callers = locals;
        locals = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            locals.put(function.parameterNames().get(i), arguments.get(i));
        }
        Object returned = run(function.body());
        locals = callers;
        return requireNonNullElse(returned, 0L);
    }

    private Object fold(Expression first, List<Link> links) {
        Object left = evaluate(first);
        for (Link link : links) {
            operations++;
            long right = number(link.operand());
            if (left instanceof List<?> array) {
                left = right < array.size() ? array.get((int) right) : (Object) 0L;
            } else {
                left = apply(link.operator(), (Long) left, right);
            }
        }
        return left;
    }

    private static long apply(TokenKind operator, long left, long right) {
        return switch (operator) {
            case PLUS -> Math.addExact(left, right);
            case MINUS -> Math.subtractExact(left, right);
            case TIMES -> Math.multiplyExact(left, right);
            case DIVIDE -> Math.floorDiv(left, right);
            case REMAINDER -> Math.floorMod(left, right);
            case AND -> left == 0 ? left : right;
            case OR -> left != 0 ? left : right;
            case EQUAL -> left == right ? 1 : 0;
            case NOT_EQUAL -> left != right ? 1 : 0;
            case LESS -> left < right ? 1 : 0;
            case AT_MOST -> left <= right ? 1 : 0;
            case GREATER -> left > right ? 1 : 0;
            case AT_LEAST -> left >= right ? 1 : 0;
            default -> throw new AssertionError(operator);
        };
    }
}
