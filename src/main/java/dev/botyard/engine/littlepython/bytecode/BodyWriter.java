package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.compile.OperationCount;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.Statement;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Writes the method of a function, or of the top level. A turn that passes its limit is played again by the machine, so
 * only the total of operations matters here, and statements that follow one another are counted together.
 */
final class BodyWriter {
    private final MethodCode out;
    private final Names names;
    private final OperationCount count;
    private final Scope scope;
    private final boolean isTopLevel;
    private final int callDepth;
    private final ExpressionWriter expressions;
    private final Label exit = new Label();

    /** The slot that counts the operations which have not been spent from the turn's budget yet. */
    private final int owed;
    /** The operations of the code since the last jump, which have not been added to that count yet. */
    private int uncounted;

    BodyWriter(MethodCode out, Names names, ArrayDepths depths, OperationCount count, Scope scope) {
        this.out = out;
        this.names = names;
        this.count = count;
        this.scope = scope;
        this.isTopLevel = scope.method().equals(names.topLevel.method());
        scope.parameters().forEach(out::place);
        this.callDepth = out.takeSlots(1);
        this.owed = out.takeSlots(1);
        this.expressions = new ExpressionWriter(out, names, depths, scope, callDepth);
    }

    /** Returns the method's size in bytes. */
    int write() {
        if (!isTopLevel) {
            out.emit(Opcodes.ILOAD, callDepth);
            out.runtime("enter");
            out.emit(Opcodes.ISTORE, callDepth);
        }
        oweNothing();
        scope.locals().values().stream().skip(scope.parameterCount()).forEach(local -> {
            out.place(local);
            out.clear(local);
        });
        Map<Variable, Variable> setAside = new LinkedHashMap<>();
        scope.borrowed().stream().map(names::field).forEach(field -> setAside.put(field, borrow(field)));
        block(scope.body(), Set.of());
        out.pushNumberFor(scope.result(), () -> out.pushLong(0));
        out.mark(exit);
        spend();
        setAside.forEach((field, copy) -> unlessItExists(field, () -> out.store(field, () -> out.load(copy))));
        if (!scope.result().holdsArrays()) {
            return out.finish(Opcodes.LRETURN);
        }
        out.runtime("hold");
        return out.finish(Opcodes.ARETURN);
    }

    /** Where a global does not exist, its field serves as the local. Returns the copy of what an outer call had there. */
    private Variable borrow(Variable field) {
        Variable copy = new Variable(false, 0);
        copy.depth = field.depth;
        out.place(copy);
        out.store(copy, () -> out.load(field));
        unlessItExists(field, () -> out.clear(field));
        return copy;
    }

    private void unlessItExists(Variable field, Runnable code) {
        Label end = new Label();
        out.loadExists(field);
        out.jump(Opcodes.IFNE, end);
        code.run();
        out.mark(end);
    }

    /** {@code existing} are the globals that are sure to exist when the block begins. */
    private void block(List<Statement> statements, Set<String> existing) {
        Set<String> sure = new HashSet<>(existing);
        statements.forEach(statement -> statement(statement, sure));
        addUp();
    }

    private void statement(Statement statement, Set<String> existing) {
        if (statement instanceof Statement.If choice) {
            choice(choice, existing);
            return;
        }
        if (statement instanceof Statement.For loop) {
            loop(loop, existing);
            return;
        }
        uncounted += count.of(statement);
        if (statement instanceof Statement.Assignment assignment) {
            assignment(assignment, existing);
        } else if (statement instanceof Statement.CellAssignment assignment) {
            boolean isValue = expressions.asExpected(assignment.value());
            expressions.rowAndIndex(assignment.cell());
            out.runtime(isValue ? "setValueAt" : "setNumberAt");
            noteIfOutput(assignment.array());
        } else if (statement instanceof Statement.Evaluation evaluation) {
            boolean isValue = expressions.asExpected(evaluation.value());
            out.emit(Opcodes.POP2);
            if (isValue) {
                out.emit(Opcodes.POP);
            }
        } else {
            addUp();
            expressions.toFit(scope.result(), ((Statement.Return) statement).value());
            out.jump(Opcodes.GOTO, exit);
        }
    }

    private void assignment(Statement.Assignment assignment, Set<String> existing) {
        String name = assignment.target().text();
        Variable variable = names.variable(scope, name);
        out.store(variable, () -> expressions.toFit(variable, assignment.value()));
        noteIfOutput(assignment.target());
        if (isTopLevel && names.mayBeCreated(name) && existing.add(name)) {
            out.storeExists(variable, () -> out.emit(Opcodes.ICONST_1));
        }
    }

    private void noteIfOutput(Expression.Name target) {
        if (names.predefined.usesArrays()
                && target.text().equals(names.predefined.output())
                && !scope.locals().containsKey(target.text())) {
            out.pushInt(target.at().line());
            out.pushInt(target.at().column());
            out.runtime("noteOutput");
        }
    }

    private void choice(Statement.If choice, Set<String> existing) {
        Label end = new Label();
        for (Statement.Branch branch : choice.branches()) {
            Label skip = new Label();
            test(branch.condition(), skip);
            block(branch.body(), existing);
            out.jump(Opcodes.GOTO, end);
            out.mark(skip);
        }
        block(choice.otherwise(), existing);
        out.mark(end);
    }

    private void loop(Statement.For loop, Set<String> existing) {
        Label round = new Label();
        Label end = new Label();
        loop.start().forEach(statement -> statement(statement, existing));
        addUp();
        out.mark(round);
        test(loop.condition(), end);
        spend();
        oweNothing();
        Set<String> inside = new HashSet<>(existing);
        loop.body().forEach(statement -> statement(statement, inside));
        block(loop.step(), inside);
        out.jump(Opcodes.GOTO, round);
        out.mark(end);
    }

    private void test(Expression condition, Label whenFalse) {
        uncounted += count.of(condition);
        addUp();
        expressions.jumpUnless(condition, whenFalse);
    }

    /** Due before every jump, and before every place that one leads to. */
    private void addUp() {
        out.increase(owed, uncounted);
        uncounted = 0;
    }

    private void spend() {
        out.emit(Opcodes.ILOAD, owed);
        out.runtime("spend");
    }

    private void oweNothing() {
        out.emit(Opcodes.ICONST_0);
        out.emit(Opcodes.ISTORE, owed);
    }
}
