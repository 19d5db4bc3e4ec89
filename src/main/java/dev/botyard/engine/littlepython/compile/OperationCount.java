package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.Expression.ArrayLiteral;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;

/**
 * What evaluating syntax costs. The count can end a game, so it is defined here on the tree, where no choice of
 * instructions can change it. Nothing in an expression is ever skipped, so its cost is known before it runs.
 */
public final class OperationCount {
    /** A call must set each local aside. Only a function with very many pays for that. */
    private static final int FREE_LOCALS = 32;

    private final FunctionTable functions;

    OperationCount(FunctionTable functions) {
        this.functions = functions;
    }

    public static OperationCount in(SyntaxTree tree, PredefinedNames predefined) {
        return new OperationCount(new FunctionTable(tree, predefined, new SlotAllocator(predefined)));
    }

    /** For a statement without blocks. Storing in a cell is the last index of its target, so it adds nothing. */
    public int of(Statement statement) {
        int count = statement instanceof Statement.Assignment || statement instanceof Statement.Return ? 1 : 0;
        for (Expression expression : statement.expressions()) {
            count += of(expression);
        }
        return count;
    }

    public int of(Expression expression) {
        int count = ownCost(expression);
        for (Expression part : expression.parts()) {
            count += of(part);
        }
        return count;
    }

    private int ownCost(Expression expression) {
        if (expression instanceof Chain chain) {
            return chain.links().size();
        }
        if (expression instanceof ArrayLiteral array) {
            return 1 + array.parts().size();
        }
        if (expression instanceof Call call) {
            int locals = functions.localsOf(functions.numberOf(call.function())).size();
            return 1 + Math.max(0, locals - FREE_LOCALS);
        }
        return 1;
    }
}
