package dev.botyard.engine.littlepython.check;

import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.diagnostics.Suggestions;
import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Warns of variables that are probably misspelt or out of reach. Each name gets one warning at most. */
public final class NameWarnings {
    /** Below this length, too many good names are one letter from another: {@code best} and {@code west}. */
    private static final int SHORTEST_NEAR_MISS = 5;

    private final PredefinedNames predefined;
    private final Diagnostics warnings = new Diagnostics();
    private final NameUse topLevel;
    private final List<NameUse> bodies = new ArrayList<>();
    private final Set<String> functions = new HashSet<>();
    private final Set<String> read = new LinkedHashSet<>();
    private final Set<String> set = new LinkedHashSet<>();
    private final Set<String> warned = new HashSet<>(StyleWarnings.FOREIGN_STATEMENTS);

    private NameWarnings(SyntaxTree tree, PredefinedNames predefined) {
        this.predefined = predefined;
        this.topLevel = NameUse.of(tree.topLevel());
        bodies.add(topLevel);
        for (FunctionDefinition function : tree.functions()) {
            bodies.add(NameUse.of(function));
            functions.add(function.name().text());
        }
        for (NameUse body : bodies) {
            read.addAll(body.read().keySet());
            set.addAll(body.set().keySet());
        }
    }

    public static Diagnostics find(SyntaxTree tree, PredefinedNames predefined) {
        NameWarnings names = new NameWarnings(tree, predefined);
        names.checkOutput(tree);
        List<String> known = new ArrayList<>(List.of(predefined.output()));
        known.addAll(predefined.builtIns());
        Set<String> own = new LinkedHashSet<>(names.set);
        tree.functions().forEach(function -> own.addAll(function.parameterNames()));
        names.checkReads(new Suggestions(known, own));
        names.checkAssignments(new Suggestions(
                known, names.read.stream().filter(names.set::contains).toList()));
        return names.warnings;
    }

    /** An output that is an array can be filled cell by cell, which only reads its name. */
    private void checkOutput(SyntaxTree tree) {
        String output = predefined.output();
        if (topLevel.set().containsKey(output) || (predefined.usesArrays() && read.contains(output))) {
            return;
        }
        List<Expression.Name> setters = tree.functions().stream()
                .filter(function -> NameUse.of(function).set().containsKey(output))
                .map(FunctionDefinition::name)
                .toList();
        Set<String> called = CallGraph.reachedFromTopLevel(tree);
        if (setters.isEmpty()) {
            warnings.add(
                    "never_sets_" + output,
                    "The script never sets `" + output + "`, so it decides nothing. Add a line `" + output + " = ...`.",
                    Location.START);
        } else if (setters.stream().noneMatch(setter -> called.contains(setter.text()))) {
            Expression.Name first = setters.get(0);
            warnings.add(
                    "never_sets_" + output,
                    Spelling.quote(first.text()) + " sets `" + output + "` but is never called, so the script decides"
                            + " nothing. Call it outside all functions: " + Spelling.quote(first.text() + "(...)")
                            + ".",
                    first.at());
        }
    }

    private void checkReads(Suggestions suggestions) {
        for (NameUse body : bodies) {
            body.read().forEach((name, at) -> {
                boolean hasValue = predefined.alwaysHas(name)
                        || topLevel.set().containsKey(name)
                        || body.set().containsKey(name);
                if (!hasValue && warned.add(name)) {
                    warnings.add("never_set", neverSet(name, suggestions), at);
                }
            });
        }
    }

    private String neverSet(String name, Suggestions suggestions) {
        String quoted = Spelling.quote(name);
        if (functions.contains(name)) {
            return quoted + " is a function, and as a variable it is 0. To call it, add brackets: "
                    + Spelling.quote(name + "(...)") + ".";
        }
        if (set.contains(name)) {
            return quoted + " is set only inside a function, so here it is 0. To share it, first set it outside all"
                    + " functions: " + Spelling.quote(name + " = 0") + ".";
        }
        return quoted + " is never set, so it is 0. "
                + predefined
                        .adviceFor(name)
                        .or(() ->
                                suggestions.closestTo(name).map(meant -> "Did you mean " + Spelling.quote(meant) + "?"))
                        .orElse("Check its spelling, or set it first with `=`.");
    }

    private void checkAssignments(Suggestions suggestions) {
        for (NameUse body : bodies) {
            body.set().forEach((name, at) -> {
                if (name.equals(PredefinedNames.RANDOM) && warned.add(name)) {
                    warnings.add(
                            "rand_assigned",
                            "Setting `rand` does nothing: it is a new number at each read. Choose another name.",
                            at);
                } else if (!predefined.alwaysHas(name) && warned.add(name)) {
                    meantBy(name, suggestions)
                            .ifPresent(meant -> warnings.add(
                                    "near_miss",
                                    "This sets a new variable " + Spelling.quote(name) + ". Did you mean "
                                            + Spelling.quote(meant) + "?",
                                    at));
                }
            });
        }
    }

    /** A variable that the script goes on to read is taken as meant, unless it can pass for the output. */
    private Optional<String> meantBy(String name, Suggestions suggestions) {
        String output = predefined.output();
        boolean isRead = read.contains(name);
        if (name.equalsIgnoreCase(output)
                || (!(isRead && set.contains(output))
                        && Spelling.closest(name, List.of(output)).isPresent())) {
            return Optional.of(output);
        }
        if (isRead || Character.isDigit(name.charAt(name.length() - 1))) {
            return Optional.empty();
        }
        return suggestions
                .closestTo(name)
                .filter(meant -> name.length() >= SHORTEST_NEAR_MISS || meant.equalsIgnoreCase(name));
    }
}
