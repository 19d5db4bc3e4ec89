package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.text.Location;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A statement's syntax. An {@code elif} chain is a flat list. */
public sealed interface Statement {
    /** The expressions that this statement itself evaluates. */
    List<Expression> expressions();

    default List<List<Statement>> blocks() {
        return List.of();
    }

    /** Visits these statements and all in their blocks. */
    static void walk(List<Statement> statements, Consumer<Statement> visitor) {
        for (Statement statement : statements) {
            visitor.accept(statement);
            for (List<Statement> block : statement.blocks()) {
                walk(block, visitor);
            }
        }
    }

    static void walkExpressions(List<Statement> statements, Consumer<Expression> visitor) {
        walk(statements, statement -> statement.expressions().forEach(expression -> expression.walk(visitor)));
    }

    record Assignment(Expression.Name target, Expression value) implements Statement {
        @Override
        public List<Expression> expressions() {
            return List.of(value);
        }
    }

    /** The cell is the array with its indexes. */
    record CellAssignment(Expression.Name array, Expression.Chain cell, Expression value) implements Statement {
        @Override
        public List<Expression> expressions() {
            return List.of(value, cell);
        }
    }

    /** A call, or any other expression whose value is dropped. */
    record Evaluation(Expression value, Location at) implements Statement {
        @Override
        public List<Expression> expressions() {
            return List.of(value);
        }
    }

    record If(List<Branch> branches, List<Statement> otherwise) implements Statement {
        @Override
        public List<Expression> expressions() {
            return branches.stream().map(Branch::condition).toList();
        }

        @Override
        public List<List<Statement>> blocks() {
            return Stream.concat(branches.stream().map(Branch::body), Stream.of(otherwise))
                    .toList();
        }
    }

    record Branch(Expression condition, List<Statement> body) {}

    /** An empty condition is parsed as 0. */
    record For(List<Statement> start, Expression condition, List<Statement> step, List<Statement> body)
            implements Statement {
        @Override
        public List<Expression> expressions() {
            return List.of(condition);
        }

        @Override
        public List<List<Statement>> blocks() {
            return List.of(start, step, body);
        }
    }

    /** A bare {@code return} is parsed as {@code return 0}. */
    record Return(Expression value, Location at) implements Statement {
        @Override
        public List<Expression> expressions() {
            return List.of(value);
        }
    }
}
