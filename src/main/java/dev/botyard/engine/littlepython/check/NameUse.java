package dev.botyard.engine.littlepython.check;

import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.littlepython.syntax.FunctionDefinition;
import dev.botyard.engine.littlepython.syntax.Statement;
import dev.botyard.engine.text.Location;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The variables that one body reads and sets, without its parameters, each at its first place. */
public record NameUse(Map<String, Location> read, Map<String, Location> set) {
    public static NameUse of(FunctionDefinition function) {
        NameUse use = of(function.body());
        for (String parameter : function.parameterNames()) {
            use.read.remove(parameter);
            use.set.remove(parameter);
        }
        return use;
    }

    public static NameUse of(List<Statement> body) {
        NameUse use = new NameUse(new LinkedHashMap<>(), new LinkedHashMap<>());
        Statement.walk(body, statement -> {
            if (statement instanceof Statement.Assignment assignment) {
                use.set.putIfAbsent(
                        assignment.target().text(), assignment.target().at());
            }
        });
        Statement.walkExpressions(body, expression -> {
            if (expression instanceof Name name) {
                use.read.putIfAbsent(name.text(), name.at());
            }
        });
        return use;
    }

    /** Each once. */
    public Stream<String> names() {
        return Stream.concat(set.keySet().stream(), read.keySet().stream()).distinct();
    }

    /** Names that a body is sure to set before it reads them: those that it first sets outside all its blocks. */
    public static Set<String> setBeforeRead(List<Statement> body) {
        Set<String> read = new HashSet<>();
        Set<String> setFirst = new HashSet<>();
        for (Statement statement : body) {
            for (Statement first : statement instanceof Statement.For loop ? loop.start() : List.of(statement)) {
                read.addAll(of(List.of(first)).read.keySet());
                if (first instanceof Statement.Assignment assignment
                        && !read.contains(assignment.target().text())) {
                    setFirst.add(assignment.target().text());
                }
            }
            read.addAll(of(List.of(statement)).read.keySet());
        }
        return setFirst;
    }
}
