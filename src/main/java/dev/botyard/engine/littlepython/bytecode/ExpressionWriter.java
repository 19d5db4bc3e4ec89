package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.Expression.ArrayLiteral;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Expression.Link;
import dev.botyard.engine.littlepython.syntax.Expression.Literal;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.Expression.Prefix;
import dev.botyard.engine.littlepython.syntax.TokenKind;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes code that leaves an expression's result on the JVM's stack, in the form that its user needs. */
final class ExpressionWriter {
    private final MethodCode out;
    private final Names names;
    private final ArrayDepths depths;
    private final Scope scope;
    /** The slot that says how many calls may still begin. */
    private final int callDepth;

    ExpressionWriter(MethodCode out, Names names, ArrayDepths depths, Scope scope, int callDepth) {
        this.out = out;
        this.names = names;
        this.depths = depths;
        this.scope = scope;
        this.callDepth = callDepth;
    }

    /** Pushes a value if the expression is expected to give arrays, and says so. Otherwise it pushes a number. */
    boolean asExpected(Expression expression) {
        boolean isValue = depths.of(scope, expression) > 0;
        if (isValue) {
            value(expression);
        } else {
            number(expression);
        }
        return isValue;
    }

    void toFit(Variable variable, Expression expression) {
        if (variable.holdsArrays()) {
            value(expression);
        } else {
            number(expression);
        }
    }

    /** The code gives up if the result is an array. */
    void number(Expression expression) {
        if (expression instanceof Chain chain && ArrayDepths.isIndex(chain)) {
            rowAndIndex(chain);
            out.runtime("numberAt");
        } else if (depths.of(scope, expression) > 0) {
            value(expression);
            out.runtime("number");
        } else if (expression instanceof Literal literal) {
            out.pushLong(literal.value());
        } else if (expression instanceof Name name) {
            numberNamed(name.text());
        } else if (expression instanceof Prefix prefix) {
            out.pushLong(0);
            number(prefix.operand());
            out.runtime(methodOf(prefix.operator()));
        } else if (expression instanceof Call call) {
            call(call);
        } else {
            Chain chain = (Chain) expression;
            allButLast(chain);
            apply(chain, chain.last());
        }
    }

    /** An array or null, and a number. */
    private void value(Expression expression) {
        if (expression instanceof Chain chain && ArrayDepths.isIndex(chain)) {
            rowAndIndex(chain);
            out.runtime("valueAt");
            out.runtime("held");
        } else if (depths.of(scope, expression) == 0) {
            out.emit(Opcodes.ACONST_NULL);
            number(expression);
        } else if (expression instanceof Name name) {
            out.load(names.variable(scope, name.text()));
        } else if (expression instanceof ArrayLiteral literal) {
            literal(literal);
            out.pushLong(0);
        } else if (expression instanceof Call call) {
            call(call);
            out.runtime("held");
        } else {
            Chain choice = (Chain) expression;
            allButLast(choice);
            chooseValue(choice.last());
        }
    }

    /** Pushes the array, or null if it is a number, and the index of a chain's last cell. */
    void rowAndIndex(Chain cell) {
        if (cell.first() instanceof Name name && depths.of(scope, name) > 0) {
            out.loadArray(names.variable(scope, name.text()));
        } else {
            value(cell.first());
            out.emit(Opcodes.POP2);
        }
        for (Link link : cell.links().subList(0, cell.links().size() - 1)) {
            number(link.operand());
            out.runtime("arrayAt");
        }
        number(cell.last().operand());
    }

    void jumpUnless(Expression condition, Label to) {
        jumpWhen(condition, false, to);
    }

    private void jumpWhen(Expression condition, boolean outcome, Label to) {
        if (condition instanceof Prefix prefix && prefix.operator() == TokenKind.NOT) {
            jumpWhen(prefix.operand(), !outcome, to);
            return;
        }
        TokenKind comparison = TokenKind.NOT_EQUAL;
        if (condition instanceof Chain chain && chain.last().operator().isComparison()) {
            comparison = chain.last().operator();
            allButLast(chain);
            number(chain.last().operand());
        } else {
            number(condition);
            out.pushLong(0);
        }
        out.emit(Opcodes.LCMP);
        out.jump(jumpOf(comparison, outcome), to);
    }

    private void numberNamed(String name) {
        Long constant = names.constant(scope, name);
        if (name.equals(PredefinedNames.RANDOM)) {
            out.runtime("random");
        } else if (constant != null) {
            out.pushLong(constant);
        } else {
            out.load(names.variable(scope, name));
        }
    }

    private void allButLast(Chain chain) {
        number(chain.first());
        for (Link link : chain.links().subList(0, chain.links().size() - 1)) {
            apply(chain, link);
        }
    }

    private void apply(Chain chain, Link link) {
        if (ArrayDepths.isChoice(chain) && depths.of(scope, link.operand()) > 0) {
            chooseValue(link);
            out.runtime("number");
        } else {
            number(link.operand());
            out.runtime(methodOf(link.operator()));
        }
    }

    private void chooseValue(Link link) {
        value(link.operand());
        out.runtime(link.operator() == TokenKind.AND ? "andValue" : "orValue");
        out.runtime("held");
    }

    private void literal(ArrayLiteral array) {
        List<Expression> parts = array.parts();
        out.runtime("newArray", parts.size());
        for (int i = 0; i < parts.size(); i++) {
            boolean isValue = asExpected(parts.get(i));
            out.runtime(isValue ? "withValue" : "withNumber", i);
        }
    }

    private void call(Call call) {
        Scope callee = names.function(call.function());
        List<Variable> parameters = callee.parameters();
        out.self();
        for (int i = 0; i < parameters.size(); i++) {
            toFit(parameters.get(i), call.parts().get(i));
        }
        out.emit(Opcodes.ILOAD, callDepth);
        out.call(callee.method(), MethodCode.descriptorOf(callee));
    }

    private static String methodOf(TokenKind operator) {
        return switch (operator) {
            case PLUS -> "add";
            case MINUS -> "subtract";
            case TIMES -> "multiply";
            case DIVIDE -> "divide";
            case REMAINDER -> "remainder";
            case AND -> "and";
            case OR -> "or";
            // `not x` is `0 is x`, as `-x` is `0 - x`.
            case EQUAL, NOT -> "equal";
            case NOT_EQUAL -> "notEqual";
            case LESS -> "less";
            case AT_MOST -> "atMost";
            case GREATER -> "greater";
            case AT_LEAST -> "atLeast";
            default -> throw new IllegalArgumentException("Not an operator: " + operator);
        };
    }

    private static int jumpOf(TokenKind comparison, boolean outcome) {
        return switch (comparison) {
            case EQUAL -> outcome ? Opcodes.IFEQ : Opcodes.IFNE;
            case NOT_EQUAL -> outcome ? Opcodes.IFNE : Opcodes.IFEQ;
            case LESS -> outcome ? Opcodes.IFLT : Opcodes.IFGE;
            case AT_MOST -> outcome ? Opcodes.IFLE : Opcodes.IFGT;
            case GREATER -> outcome ? Opcodes.IFGT : Opcodes.IFLE;
            case AT_LEAST -> outcome ? Opcodes.IFGE : Opcodes.IFLT;
            default -> throw new IllegalArgumentException("Not a comparison: " + comparison);
        };
    }
}
