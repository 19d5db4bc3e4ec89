package dev.botyard.engine.littlepython;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a tree without errors into {@link Code}. */
final class Compiler {
    private final Environment environment;
    private final Slots slots;
    private final Functions functions;
    private final OperationCount count;
    private final Assembler out = new Assembler();
    private final ExpressionCompiler expressions;

    /** The globals that are sure to exist at this point of the top level, and the same in order of assignment. */
    private final Set<String> defined = new HashSet<>();

    private final Deque<String> definitions = new ArrayDeque<>();
    private boolean inFunction;

    private Compiler(SyntaxTree tree, Environment environment) {
        this.environment = environment;
        this.slots = new Slots(environment);
        this.functions = new Functions(tree.functions(), environment, slots);
        this.count = new OperationCount(functions);
        this.expressions = new ExpressionCompiler(slots, out, functions);
    }

    static Code compile(SyntaxTree tree, Environment environment) {
        Compiler compiler = new Compiler(tree, environment);
        compiler.block(tree.topLevel());
        compiler.out.emit(Op.HALT, 0, 0);
        Code.Routine[] routines = new Code.Routine[tree.functions().size()];
        for (int number = 0; number < routines.length; number++) {
            routines[number] = compiler.function(tree.functions().get(number), number);
        }
        return compiler.slots.code(compiler.out.finish(), routines);
    }

    private Code.Routine function(Definition function, int number) {
        inFunction = true;
        int entry = out.here();
        int[] parameters = functions.parametersOf(number);
        slots.enterFunction(function.parameterNames(), parameters);
        block(function.body());
        out.emit(Op.RETURN, 0, slots.literal(0));
        int[] locals =
                functions.localsOf(number).stream().mapToInt(slots::global).toArray();
        return new Code.Routine(entry, functions.mayRecurse(function.name().text()) ? parameters : new int[0], locals);
    }

    /** A block may be skipped, so what it defines is not sure after it. */
    private void block(List<Statement> statements) {
        int before = definitions.size();
        statements.forEach(this::statement);
        while (definitions.size() > before) {
            defined.remove(definitions.pop());
        }
    }

    private void statement(Statement statement) {
        if (statement instanceof Statement.Assignment assignment) {
            assignment(assignment);
        } else if (statement instanceof Statement.CellAssignment assignment) {
            out.begin(count.of(statement), assignment.array().at());
            slots.assigned(assignment.array());
            expressions.storeInCell(assignment.value(), assignment.cell());
        } else if (statement instanceof Statement.Evaluation evaluation) {
            out.begin(count.of(statement), evaluation.at());
            expressions.store(evaluation.value(), slots.temporary(0), 0);
        } else if (statement instanceof Statement.Return result) {
            out.begin(count.of(statement), result.at());
            out.emit(Op.RETURN, 0, expressions.value(result.value(), 0));
        } else if (statement instanceof Statement.If choice) {
            choice(choice);
        } else {
            loop((Statement.For) statement);
        }
    }

    private void assignment(Statement.Assignment assignment) {
        Expression.Name target = assignment.target();
        int slot = slots.assigned(target);
        out.begin(count.of(assignment), target.at());
        expressions.store(assignment.value(), slot, 0);
        if (!inFunction && !environment.alwaysHas(target.text()) && defined.add(target.text())) {
            definitions.push(target.text());
            out.emit(Op.DEFINE, slot, 0);
        }
    }

    private void choice(Statement.If choice) {
        List<Integer> exits = new ArrayList<>();
        int branchesLeft = choice.branches().size();
        for (Statement.Branch branch : choice.branches()) {
            int skip = test(branch.condition(), false);
            block(branch.body());
            if (--branchesLeft > 0 || !choice.otherwise().isEmpty()) {
                exits.add(out.emit(Op.JUMP, 0, 0));
            }
            out.aim(skip, out.here());
        }
        block(choice.otherwise());
        exits.forEach(exit -> out.aim(exit, out.here()));
    }

    /** The test comes last, so that a round takes one jump. */
    private void loop(Statement.For loop) {
        loop.start().forEach(this::statement);
        int toTest = out.emit(Op.JUMP, 0, 0);
        int body = out.here();
        block(loop.body());
        block(loop.step());
        out.aim(toTest, out.here());
        out.aim(test(loop.condition(), true), body);
    }

    private int test(Expression condition, boolean jumpingOutcome) {
        out.begin(count.of(condition), condition.at());
        return expressions.jumpWhen(condition, jumpingOutcome);
    }
}
