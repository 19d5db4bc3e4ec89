package dev.botyard.engine.littlepython.bytecode;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.littlepython.check.NameUse;
import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each name of a script stands for in its class. Only the top level can make a global. */
final class Names {
    final PredefinedNames predefined;
    final Scope topLevel;

    private final Set<String> setAtTopLevel;
    private final Set<String> setInFunctions = new HashSet<>();
    private final Map<String, Scope> functions = new LinkedHashMap<>();
    private final Map<String, Variable> fields = new LinkedHashMap<>();

    Names(SyntaxTree tree, PredefinedNames predefined) {
        this.predefined = predefined;
        this.topLevel = new Scope("top", tree.topLevel(), 0, Map.of(), List.of(), new Variable(false, 0));
        this.setAtTopLevel = NameUse.of(tree.topLevel()).set().keySet();
        tree.functions()
                .forEach(function ->
                        setInFunctions.addAll(NameUse.of(function).set().keySet()));
        tree.functions().forEach(function -> functions.put(function.name().text(), scopeOf(function)));
    }

    private Scope scopeOf(FunctionDefinition function) {
        Map<String, Variable> locals = new LinkedHashMap<>();
        function.parameterNames().forEach(name -> locals.put(name, new Variable(false, 0)));
        int parameters = locals.size();
        List<String> borrowed = new ArrayList<>();
        for (String name : NameUse.of(function).names().toList()) {
            if (isOnlyLocal(name)) {
                locals.put(name, new Variable(false, 0));
            } else if (setInFunctions.contains(name) && mayBeCreated(name)) {
                borrowed.add(name);
            }
        }
        return new Scope(
                Scope.FUNCTION + functions.size(),
                function.body(),
                parameters,
                locals,
                borrowed,
                new Variable(false, 0));
    }

    /** Whether this script sets the name, but can never make it a global. */
    boolean isOnlyLocal(String name) {
        return setInFunctions.contains(name) && !setAtTopLevel.contains(name) && !predefined.alwaysHas(name);
    }

    /** Whether this global may come to exist during a turn. */
    boolean mayBeCreated(String name) {
        return setAtTopLevel.contains(name) && !predefined.alwaysHas(name);
    }

    /** The value of a built-in constant that the script never overwrites, or else null. */
    @Nullable
    Long constant(Scope scope, String name) {
        boolean changes =
                scope.locals().containsKey(name) || setAtTopLevel.contains(name) || setInFunctions.contains(name);
        return changes ? null : predefined.constants().get(name);
    }

    Variable variable(Scope scope, String name) {
        Variable local = scope.locals().get(name);
        return local != null ? local : field(name);
    }

    Variable field(String name) {
        return fields.computeIfAbsent(name, unknown -> new Variable(true, fields.size()));
    }

    /** Those that have been asked for, by name. */
    Map<String, Variable> fields() {
        return fields;
    }

    Scope function(String name) {
        return requireNonNull(functions.get(name));
    }

    Collection<Scope> functions() {
        return functions.values();
    }
}
