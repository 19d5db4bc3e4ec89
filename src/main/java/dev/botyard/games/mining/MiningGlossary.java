package dev.botyard.games.mining;

import dev.botyard.engine.Words;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Failure;
import dev.botyard.engine.mining.Glossary;
import dev.botyard.engine.mining.MiningScript;
import dev.botyard.engine.mining.Op;
import dev.botyard.http.adapter.GameTypeView.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The engine's glossary as members of the game's type. */
final class MiningGlossary {
    private MiningGlossary() {}

    static List<Term> sensors() {
        return Glossary.sensors().stream()
                .map(sensor -> new Term(sensor.name(), sensor.description()))
                .toList();
    }

    static List<Term> blocks() {
        return Arrays.stream(Op.values())
                .map(op -> new Term(Words.of(op), op.description(), Glossary.cost(op), Glossary.energyRule(op)))
                .toList();
    }

    static Map<String, Object> members() {
        return new TreeMap<>(Map.of(
                "tiles", Glossary.tiles(),
                "constants", Glossary.constants(),
                "language", Glossary.vocabulary(),
                "starterScript", MiningScript.STARTER,
                "failures", terms(Failure.values(), Glossary::meaning),
                "chestContents", terms(ChestContents.values(), Glossary::meaning)));
    }

    private static <E extends Enum<E>> List<Term> terms(E[] words, Function<E, String> meaning) {
        return Arrays.stream(words)
                .map(word -> new Term(Words.of(word), meaning.apply(word)))
                .toList();
    }
}
