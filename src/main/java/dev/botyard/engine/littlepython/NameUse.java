package dev.botyard.engine.littlepython;

import dev.botyard.engine.littlepython.Expression.Name;
import dev.botyard.engine.text.Location;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that one body reads and sets, without its parameters, each at its first place. */
record NameUse(Map<String, Location> read, Map<String, Location> set) {
    static NameUse of(Definition function) {
        NameUse use = of(function.body());
        for (String parameter : function.parameterNames()) {
            use.read.remove(parameter);
            use.set.remove(parameter);
        }
        return use;
    }

    static NameUse of(List<Statement> body) {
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
}
