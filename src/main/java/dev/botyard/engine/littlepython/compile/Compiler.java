package dev.botyard.engine.littlepython.compile;

import dev.botyard.engine.littlepython.check.NameUse;
import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a tree without errors into {@link Code}. */
public final class Compiler {
    private final PredefinedNames predefined;
    private final SlotAllocator slots;
    private final FunctionTable functions;
    private final OperationCount count;
    private final Assembler out = new Assembler();
    private final ExpressionCompiler expressions;

    /** The globals that are sure to exist at this point of the top level, and the same in order of assignment. */
    private final Set<String> defined = new HashSet<>();

    private final Deque<String> definitions = new ArrayDeque<>();
    private final List<Code.Frame> frames = new ArrayList<>();
    private boolean inFunction;
    private boolean hasFrame;

    private Compiler(SyntaxTree tree, PredefinedNames predefined) {
        this.predefined = predefined;
        this.slots = new SlotAllocator(predefined);
        this.functions = new FunctionTable(tree, predefined, slots);
        this.count = new OperationCount(functions);
        this.expressions = new ExpressionCompiler(slots, out, functions);
    }

    public static Code compile(SyntaxTree tree, PredefinedNames predefined) {
        Compiler compiler = new Compiler(tree, predefined);
        compiler.block(tree.topLevel());
        compiler.out.emit(Opcode.HALT, 0, 0);
        int[] entries = new int[tree.functions().size()];
        for (int number = 0; number < entries.length; number++) {
            entries[number] = compiler.function(tree.functions().get(number), number);
        }
        Instruction[] instructions = compiler.out.finish(entries, compiler.functions.areShallow());
        return compiler.slots.code(instructions, compiler.frames.toArray(Code.Frame[]::new));
    }

    /** Returns the number of its first instruction. What starts a call comes last, when all its names have slots. */
    private int function(FunctionDefinition function, int number) {
        int[] parameters = functions.parametersOf(number);
        int[] stacked = functions.mayRecurse(function.name().text()) ? parameters : new int[0];
        List<String> shared =
                functions.localsOf(number).stream().filter(functions::isShared).toList();
        inFunction = true;
        hasFrame = stacked.length > 0 || !shared.isEmpty();
        slots.enterFunction(function.parameterNames(), parameters);
        int body = out.here();
        block(function.body());
        leave(slots.literal(0));

        int entry = out.here();
        if (hasFrame) {
            out.emit(Opcode.OPEN_FRAME, 0, frames.size());
            frames.add(new Code.Frame(
                    stacked, shared.stream().mapToInt(slots::global).toArray()));
        }
        Set<String> setFirst = NameUse.setBeforeRead(function.body());
        for (String name : functions.localsOf(number)) {
            if (!functions.isShared(name) && !setFirst.contains(name)) {
                out.emit(Opcode.CLEAR_LOCAL, slots.global(name), 0);
            }
        }
        out.aim(out.emit(Opcode.JUMP, 0, 0), body);
        return entry;
    }

    /** Ends a call of the function that is being compiled, whose frame will be the next. */
    private void leave(int value) {
        if (hasFrame) {
            out.emit(Opcode.COPY, slots.temporary(0), value);
            out.emit(Opcode.CLOSE_FRAME, 0, frames.size());
        }
        out.emit(Opcode.RETURN, 0, hasFrame ? slots.temporary(0) : value);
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
            int slot = slots.assigned(assignment.array());
            expressions.storeInCell(assignment.value(), assignment.cell());
            noteIfOutput(slot);
        } else if (statement instanceof Statement.Evaluation evaluation) {
            out.begin(count.of(statement), evaluation.at());
            expressions.store(evaluation.value(), slots.temporary(0), 0);
        } else if (statement instanceof Statement.Return result) {
            out.begin(count.of(statement), result.at());
            leave(expressions.value(result.value(), 0));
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
        noteIfOutput(slot);
        if (!inFunction && !predefined.alwaysHas(target.text()) && defined.add(target.text())) {
            definitions.push(target.text());
            out.emit(Opcode.DEFINE, slot, 0);
        }
    }

    /** A game may refuse an array, and must then say which of several assignments made it. */
    private void noteIfOutput(int slot) {
        if (predefined.usesArrays() && slot == slots.global(predefined.output())) {
            out.emit(Opcode.NOTE_OUTPUT, 0, 0);
        }
    }

    private void choice(Statement.If choice) {
        List<Integer> exits = new ArrayList<>();
        int branchesLeft = choice.branches().size();
        for (Statement.Branch branch : choice.branches()) {
            int skip = test(branch.condition(), false);
            block(branch.body());
            if (--branchesLeft > 0 || !choice.otherwise().isEmpty()) {
                exits.add(out.emit(Opcode.JUMP, 0, 0));
            }
            out.aim(skip, out.here());
        }
        block(choice.otherwise());
        exits.forEach(exit -> out.aim(exit, out.here()));
    }

    /** The test comes last, so that a round takes one jump. */
    private void loop(Statement.For loop) {
        loop.start().forEach(this::statement);
        int toTest = out.emit(Opcode.JUMP, 0, 0);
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
