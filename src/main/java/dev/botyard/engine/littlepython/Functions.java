package dev.botyard.engine.littlepython;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A script's functions by number, with what a call of each must set up. */
final class Functions {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<List<String>> locals = new ArrayList<>();
    private final List<int[]> parameters = new ArrayList<>();
    private final Set<String> neverRecursive;

    Functions(List<Definition> definitions, Environment environment, Slots slots) {
        neverRecursive = CallGraph.clearOfCycles(definitions);
        List<NameUse> uses = definitions.stream().map(NameUse::of).toList();
        Set<String> setInFunctions = uses.stream()
                .flatMap(use -> use.set().keySet().stream())
                .filter(name -> !environment.alwaysHas(name))
                .collect(Collectors.toSet());
        for (int number = 0; number < definitions.size(); number++) {
            numbers.put(definitions.get(number).name().text(), number);
            parameters.add(
                    slots.newParameters(definitions.get(number).parameterNames().size()));
            NameUse use = uses.get(number);
            locals.add(Stream.concat(use.set().keySet().stream(), use.read().keySet().stream())
                    .filter(setInFunctions::contains)
                    .distinct()
                    .toList());
        }
    }

    /** If not, it is never active twice, and its callers can write arguments straight into its parameters. */
    boolean mayRecurse(String function) {
        return !neverRecursive.contains(function);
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
