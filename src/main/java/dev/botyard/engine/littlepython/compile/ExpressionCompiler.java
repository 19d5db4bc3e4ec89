package dev.botyard.engine.littlepython.compile;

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
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Turns expressions into instructions that read their operands straight from slots. A call may change any slot, so a
 * value that is needed after one waits on the stack. {@code free} is the number of the first unused temporary.
 */
final class ExpressionCompiler {
    private final SlotAllocator slots;
    private final Assembler out;
    private final FunctionTable functions;
    private final IdentityHashMap<Expression, Boolean> calling = new IdentityHashMap<>();

    private record Operands(int left, int right) {}

    ExpressionCompiler(SlotAllocator slots, Assembler out, FunctionTable functions) {
        this.slots = slots;
        this.out = out;
        this.functions = functions;
    }

    /** A slot that holds the expression's value. */
    int value(Expression expression, int free) {
        if (expression instanceof Literal literal) {
            return slots.literal(literal.value());
        }
        if (expression instanceof Name name && !name.text().equals(PredefinedNames.RANDOM)) {
            return slots.variable(name.text());
        }
        int temporary = slots.temporary(free);
        store(expression, temporary, free);
        return temporary;
    }

    /** Emits one instruction or more. Only the last writes to {@code target}, so the expression may read it. */
    void store(Expression expression, int target, int free) {
        if (expression instanceof Chain chain) {
            apply(chain.last(), target, lastOperands(chain, free));
        } else if (expression instanceof Prefix prefix) {
            out.emitOperator(prefix.operator(), target, slots.literal(0), value(prefix.operand(), free), prefix.at());
        } else if (expression instanceof Call call) {
            passArguments(call, free);
            out.emitCall(functions.numberOf(call.function()), target, call.at());
        } else if (expression instanceof ArrayLiteral array) {
            out.emitArray(target, partsOf(array, free));
        } else if (expression instanceof Name name && name.text().equals(PredefinedNames.RANDOM)) {
            out.emit(Opcode.RANDOM, target, 0);
        } else {
            out.emit(Opcode.COPY, target, value(expression, free));
        }
    }

    /** The value is evaluated before the array and its indexes. */
    void storeInCell(Expression value, Chain cell) {
        int slot = value(value, 0);
        setAside(slot, cell);
        Operands place = lastOperands(cell, 1);
        out.emit(
                Opcode.WRITE_CELL,
                takeBack(slot, cell, 0),
                place.left(),
                place.right(),
                cell.last().at());
    }

    /** Emits a jump that is taken when the condition has this outcome, and returns its number for aiming. */
    int jumpWhen(Expression condition, boolean outcome) {
        if (condition instanceof Prefix prefix && prefix.operator() == TokenKind.NOT) {
            return jumpWhen(prefix.operand(), !outcome);
        }
        if (condition instanceof Chain chain && chain.last().operator().isComparison()) {
            Operands operands = lastOperands(chain, 0);
            Link last = chain.last();
            return out.emitJumpIf(relation(last.operator(), outcome), operands.left(), operands.right(), last.at());
        }
        return out.emitJumpIf(
                relation(TokenKind.NOT_EQUAL, outcome), value(condition, 0), slots.literal(0), condition.at());
    }

    private static int relation(TokenKind comparison, boolean outcome) {
        return outcome ? Relation.of(comparison) : Relation.opposite(Relation.of(comparison));
    }

    /** Evaluates all of a chain but its last operator. */
    private Operands lastOperands(Chain chain, int free) {
        List<Link> links = chain.links();
        Operands operands = operands(value(chain.first(), free), links.get(0).operand(), free);
        for (int i = 1; i < links.size(); i++) {
            apply(links.get(i - 1), slots.temporary(free), operands);
            operands = operands(slots.temporary(free), links.get(i).operand(), free);
        }
        return operands;
    }

    private Operands operands(int left, Expression right, int free) {
        setAside(left, right);
        int rightSlot = value(right, free + 1);
        return new Operands(takeBack(left, right, free), rightSlot);
    }

    private void apply(Link link, int target, Operands operands) {
        out.emitOperator(link.operator(), target, operands.left(), operands.right(), link.at());
    }

    private void setAside(int slot, Expression next) {
        if (makesCalls(next)) {
            out.emit(Opcode.PUSH, 0, slot);
        }
    }

    private int takeBack(int slot, Expression evaluated, int free) {
        if (!makesCalls(evaluated)) {
            return slot;
        }
        out.emit(Opcode.POP, slots.temporary(free), 0);
        return slots.temporary(free);
    }

    private void passArguments(Call call, int free) {
        if (functions.mayRecurse(call.function())) {
            pushParts(call, free);
            return;
        }
        List<Expression> arguments = call.parts();
        int[] parameters = functions.parametersOf(functions.numberOf(call.function()));
        // An argument may call the same function, which would overwrite the parameters before it.
        int waiting = arguments.size() - 1;
        while (waiting > 0 && !makesCalls(arguments.get(waiting))) {
            waiting--;
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (i < waiting) {
                out.emit(Opcode.PUSH, 0, value(arguments.get(i), free));
            } else {
                store(arguments.get(i), parameters[i], free);
            }
        }
        for (int i = waiting - 1; i >= 0; i--) {
            out.emit(Opcode.POP, parameters[i], 0);
        }
    }

    /** Evaluates an array's parts, and returns their slots. */
    private int[] partsOf(ArrayLiteral array, int free) {
        int[] parts = new int[array.parts().size()];
        if (makesCalls(array)) {
            pushParts(array, free);
            for (int i = parts.length - 1; i >= 0; i--) {
                parts[i] = slots.temporary(free + i);
                out.emit(Opcode.POP, parts[i], 0);
            }
        } else {
            for (int i = 0; i < parts.length; i++) {
                parts[i] = value(array.parts().get(i), free + i);
            }
        }
        return parts;
    }

    private void pushParts(Expression expression, int free) {
        for (Expression part : expression.parts()) {
            out.emit(Opcode.PUSH, 0, value(part, free));
        }
    }

    private boolean makesCalls(Expression expression) {
        Boolean known = calling.get(expression);
        if (known != null) {
            return known;
        }
        boolean calls = expression instanceof Call;
        for (Expression part : expression.parts()) {
            calls = calls || makesCalls(part);
        }
        calling.put(expression, calls);
        return calls;
    }
}
