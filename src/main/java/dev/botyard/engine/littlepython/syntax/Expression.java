package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** An expression's syntax. Runs of operators are flat lists, so a tree is only as deep as its source is nested. */
public sealed interface Expression {
    /** Where the expression starts. */
    Location at();

    /** The expressions directly inside this one, in the order of evaluation. */
    default List<Expression> parts() {
        return List.of();
    }

    /** Visits this expression and all inside it. */
    default void walk(Consumer<Expression> visitor) {
        visitor.accept(this);
        for (Expression part : parts()) {
            part.walk(visitor);
        }
    }

    record Literal(long value, Location at) implements Expression {}

    record Name(String text, Location at) implements Expression {}

    record Prefix(TokenKind operator, Expression operand, Location at) implements Expression {
        @Override
        public List<Expression> parts() {
            return List.of(operand);
        }
    }

    /** Operators of one precedence, or indexes, applied from left to right. There is at least one link. */
    record Chain(Expression first, List<Link> links, Location at) implements Expression {
        public Link last() {
            return links.get(links.size() - 1);
        }

        @Override
        public List<Expression> parts() {
            List<Expression> parts = new ArrayList<>(links.size() + 1);
            parts.add(first);
            links.forEach(link -> parts.add(link.operand()));
            return parts;
        }
    }

    /** One step of a chain. An index has the operator {@link TokenKind#OPEN_SQUARE}. */
    record Link(TokenKind operator, Expression operand, Location at) {}

    record Call(String function, List<Expression> parts, Location at) implements Expression {}

    record ArrayLiteral(List<Expression> parts, Location at) implements Expression {}
}
