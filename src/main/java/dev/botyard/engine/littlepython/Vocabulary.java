package dev.botyard.engine.littlepython;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.syntax.TokenKind;
import java.util.List;

/** The words that an editor marks and completes. {@code builtIns} leaves out the sensors. */
public record Vocabulary(List<String> keywords, List<String> builtIns, String output) {
    public static Vocabulary of(Environment environment) {
        PredefinedNames names = environment.names;
        return new Vocabulary(
                TokenKind.KEYWORDS.keySet().stream().sorted().toList(),
                names.builtIns().stream()
                        .filter(name -> !names.sensors().contains(name))
                        .toList(),
                names.output());
    }
}
