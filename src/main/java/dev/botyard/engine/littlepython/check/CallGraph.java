package dev.botyard.engine.littlepython.check;

import dev.botyard.engine.littlepython.syntax.Expression;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out which functions can run and which can lead to recursion, without any recursion of its own. */
public final class CallGraph {
    private CallGraph() {}

    /** The functions that call only other such functions, starting from those that call none. */
    public static Set<String> clearOfCycles(List<FunctionDefinition> functions) {
        Map<String, Integer> doubtfulCalls = new HashMap<>();
        Map<String, List<String>> callers = new HashMap<>();
        Deque<String> cleared = new ArrayDeque<>();
        for (FunctionDefinition function : functions) {
            String name = function.name().text();
            Statement.walkExpressions(function.body(), expression -> {
                if (expression instanceof Expression.Call call) {
                    callers.computeIfAbsent(call.function(), callee -> new ArrayList<>())
                            .add(name);
                    doubtfulCalls.merge(name, 1, Integer::sum);
                }
            });
            if (!doubtfulCalls.containsKey(name)) {
                cleared.add(name);
            }
        }
        Set<String> clear = new HashSet<>();
        while (!cleared.isEmpty()) {
            String callee = cleared.remove();
            clear.add(callee);
            for (String caller : callers.getOrDefault(callee, List.of())) {
                if (doubtfulCalls.merge(caller, -1, Integer::sum) == 0) {
                    cleared.add(caller);
                }
            }
        }
        return clear;
    }

    static Set<String> reachedFromTopLevel(SyntaxTree tree) {
        Map<String, List<Statement>> bodies = new HashMap<>();
        tree.functions().forEach(function -> bodies.putIfAbsent(function.name().text(), function.body()));
        Set<String> reached = new HashSet<>();
        Deque<List<Statement>> waiting = new ArrayDeque<>(List.of(tree.topLevel()));
        while (!waiting.isEmpty()) {
            Statement.walkExpressions(waiting.remove(), expression -> {
                if (expression instanceof Expression.Call call && reached.add(call.function())) {
                    waiting.add(bodies.getOrDefault(call.function(), List.of()));
                }
            });
        }
        return reached;
    }
}
