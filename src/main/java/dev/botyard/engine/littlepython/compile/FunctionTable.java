package dev.botyard.engine.littlepython.compile;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.check.CallGraph;
import dev.botyard.engine.littlepython.check.NameUse;
import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A script's functions by number, with what a call of each must set up. */
final class FunctionTable {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<List<String>> locals = new ArrayList<>();
    private final List<int[]> parameters = new ArrayList<>();
    private final Set<String> neverRecursive;
    private final Set<String> shared = new HashSet<>();

    FunctionTable(SyntaxTree tree, PredefinedNames predefined, SlotAllocator slots) {
        List<FunctionDefinition> definitions = tree.functions();
        neverRecursive = CallGraph.clearOfCycles(definitions);
        List<NameUse> uses = definitions.stream().map(NameUse::of).toList();
        Set<String> setInFunctions = uses.stream()
                .flatMap(use -> use.set().keySet().stream())
                .filter(name -> !predefined.alwaysHas(name))
                .collect(Collectors.toSet());
        for (int number = 0; number < definitions.size(); number++) {
            numbers.put(definitions.get(number).name().text(), number);
            parameters.add(
                    slots.newParameters(definitions.get(number).parameterNames().size()));
            locals.add(uses.get(number).names().filter(setInFunctions::contains).toList());
        }
        Set<String> used = NameUse.of(tree.topLevel()).names().collect(Collectors.toCollection(HashSet::new));
        for (int number = 0; number < definitions.size(); number++) {
            for (String name : locals.get(number)) {
                if (!used.add(name) || mayRecurse(definitions.get(number).name().text())) {
                    shared.add(name);
                }
            }
        }
    }

    /** If not, it is never active twice, and its callers can write arguments straight into its parameters. */
    boolean mayRecurse(String function) {
        return !neverRecursive.contains(function);
    }

    /** If not, only one call at a time ever uses this local's slot, so what it held need not be set aside. */
    boolean isShared(String local) {
        return shared.contains(local);
    }

    /** Whether no chain of calls can pass the limit on depth. */
    boolean areShallow() {
        return neverRecursive.size() == numbers.size() && numbers.size() <= Limits.CALL_DEPTH;
    }

    int[] parametersOf(int number) {
        return parameters.get(number);
    }

    int numberOf(String function) {
        return requireNonNull(numbers.get(function));
    }

    /**
     * The names that this function uses and any function sets. One that it only reads is among them, because it must
     * not see its caller's local of that name.
     */
    List<String> localsOf(int number) {
        return locals.get(number);
    }
}
