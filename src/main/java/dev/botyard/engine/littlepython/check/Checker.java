package dev.botyard.engine.littlepython.check;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.diagnostics.Suggestions;
import dev.botyard.engine.littlepython.syntax.Expression.Call;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.text.Spelling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the errors that are not syntax: those of functions, their calls and {@code return}. */
public final class Checker {
    private final PredefinedNames predefined;
    private final Diagnostics errors = new Diagnostics();
    private final Map<String, FunctionDefinition> functions = new LinkedHashMap<>();

    private Checker(PredefinedNames predefined) {
        this.predefined = predefined;
    }

    public static Diagnostics check(SyntaxTree tree, PredefinedNames predefined) {
        Checker checker = new Checker(predefined);
        tree.functions().forEach(checker::define);
        Statement.walk(tree.topLevel(), checker::refuseReturn);
        Suggestions suggestions = new Suggestions(List.of(), checker.functions.keySet());
        for (List<Statement> body : tree.bodies()) {
            Statement.walkExpressions(body, expression -> {
                if (expression instanceof Call call && !checker.errors.isFull()) {
                    checker.checkCall(call, suggestions);
                }
            });
        }
        return checker.errors;
    }

    private void define(FunctionDefinition function) {
        Name name = function.name();
        FunctionDefinition earlier = functions.putIfAbsent(name.text(), function);
        if (earlier != null && function.parameters() != null) {
            errors.add(
                    "duplicate_function",
                    "The function " + Spelling.quote(name.text()) + " is already defined on line "
                            + earlier.name().at().line() + ". Rename or delete one of the two.",
                    name.at());
        }
        Set<String> seen = new HashSet<>();
        for (Name parameter : requireNonNullElse(function.parameters(), List.<Name>of())) {
            if (!seen.add(parameter.text())) {
                errors.add(
                        "duplicate_parameter",
                        "Two parameters are called " + Spelling.quote(parameter.text()) + ". Rename one of them.",
                        parameter.at());
            }
        }
    }

    private void refuseReturn(Statement statement) {
        if (statement instanceof Statement.Return stray) {
            errors.add(
                    "return_outside_function",
                    "`return` works only inside a function. To skip the rest of the script, put it in an `else` block.",
                    stray.at());
        }
    }

    private void checkCall(Call call, Suggestions suggestions) {
        String name = Spelling.quote(call.function());
        FunctionDefinition function = functions.get(call.function());
        if (function == null) {
            errors.add(
                    "unknown_function",
                    "There is no function " + name + ". " + adviceFor(call.function(), suggestions),
                    call.at());
            return;
        }
        List<Name> parameters = function.parameters();
        if (parameters != null && parameters.size() != call.parts().size()) {
            errors.add(
                    "wrong_argument_count",
                    name + " takes " + parameters.size() + (parameters.size() == 1 ? " argument" : " arguments")
                            + ", but this call gives " + call.parts().size() + ".",
                    call.at());
        }
    }

    private String adviceFor(String unknown, Suggestions suggestions) {
        if (unknown.equals(PredefinedNames.RANDOM)) {
            return "Write `rand` without brackets: `rand % 4` is a random number from 0 to 3.";
        }
        if (unknown.equals(predefined.output())) {
            return "It is a variable, so set it with `=`: `" + unknown + " = ...`.";
        }
        if (predefined.isGrid(unknown)) {
            return "It is an array of rows, so use square brackets: `" + unknown + "[y][x]`.";
        }
        if (predefined.alwaysHas(unknown)) {
            return "It is a number, so write it without brackets.";
        }
        if (unknown.equals("print")) {
            return "To see a value, put it in a variable: the game shows your variables after each turn.";
        }
        return suggestions
                .closestTo(unknown)
                .map(meant -> "Did you mean " + Spelling.quote(meant) + "?")
                .orElse("None is built in, so define it yourself: `func name(x) { ... }`.");
    }
}
