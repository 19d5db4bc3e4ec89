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

/** The engine's glossary as members of the game's type. */
final class MiningGlossary {
    private static final List<Term> HOUSE_BOTS = List.of(
            new Term("idle", "Easy. It stands still and never scores."),
            new Term("greedy", "Medium. It goes for the ore that pays best now, and ignores the other robot."),
            new Term("expert", "Hard. It plans several turns ahead, and wins most games against the greedy bot."));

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
                "failures", failures(),
                "chestContents", chestContents(),
                "powerDowns", Glossary.powerDowns().stream().map(Words::of).toList(),
                "houseBotDescriptions", HOUSE_BOTS));
    }

    private static List<Term> failures() {
        return Arrays.stream(Failure.values())
                .map(failure -> new Term(Words.of(failure), Glossary.meaning(failure)))
                .toList();
    }

    private static List<Term> chestContents() {
        return Arrays.stream(ChestContents.values())
                .map(kind -> new Term(Words.of(kind), Glossary.meaning(kind), null, Glossary.energyRule(kind)))
                .toList();
    }
}
