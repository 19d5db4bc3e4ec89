package dev.botyard.engine.mining;

import dev.botyard.engine.Rule;
import dev.botyard.engine.littlepython.Vocabulary;
import dev.botyard.engine.mining.board.Tile;
import dev.botyard.engine.mining.program.Block;
import dev.botyard.engine.mining.script.ScriptNames;
import dev.botyard.engine.mining.setup.MiningChance;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the words and symbols of a duel mean, for front ends. Every number comes from the code that plays. */
public final class Glossary {
    /** {@code points} is what mining it scores, if it can be mined. */
    public record TileMeaning(
            String symbol,
            String name,
            String description,
            @Nullable Integer points) {}

    /** A name that scripts are given. Only a constant has a value. */
    public record ScriptName(String name, @Nullable Integer value, String description) {}

    private Glossary() {}

    /** The names whose values depend on the game and the turn. */
    public static List<ScriptName> sensors() {
        return ScriptNames.sensors();
    }

    public static List<ScriptName> constants() {
        return ScriptNames.constants();
    }

    public static Vocabulary vocabulary() {
        return Vocabulary.of(ScriptNames.ENVIRONMENT);
    }

    public static List<TileMeaning> tiles() {
        return List.of(
                tile(Tile.EMPTY, "empty", "Open ground."),
                tile(Tile.CHEST, "chest", "Move onto it to open it."),
                tile(Tile.OUT_OF_BOUNDS, "out_of_bounds", "No robot can enter or mine it."),
                tile(Tile.ROCK, "rock", "It blocks the way until it is mined."),
                tile(Tile.COPPER, "copper", "Rock with copper ore."),
                tile(Tile.SILVER, "silver", "Rock with silver ore."),
                tile(Tile.GOLD, "gold", "Rock with gold ore."));
    }

    /** What the block costs by itself, which for a loop is without its body. */
    public static int cost(Op op) {
        return new Block(op, 1, List.of(), null).cost();
    }

    /** The rule that sets the block's energy, found as the one whose change alters its price. */
    public static @Nullable String energyRule(Op op) {
        return RuleBook.ALL.stream()
                .filter(rule -> rule instanceof Rule.Whole whole
                        && MiningRules.of(Map.of(whole.name(), whole.max())).priceOf(op)
                                != MiningRules.DEFAULT.priceOf(op))
                .map(Rule::name)
                .findFirst()
                .orElse(null);
    }

    /** The rule that sets the energy that these contents give or take. Null for a lasting effect. */
    public static @Nullable String energyRule(ChestContents contents) {
        return switch (contents) {
            case BATTERY_PACK, BATTERY_LEAK -> RuleBook.BATTERY_ENERGY.name();
            case MOVEMENT_BOOST, MINING_BOOST, MOVEMENT_DRAG, MINING_JAM -> null;
        };
    }

    /** The contents that a seed puts in chests only under the rule {@code powerDowns}. */
    public static List<ChestContents> powerDowns() {
        List<ChestContents> usual = MiningChance.contents(MiningRules.DEFAULT);
        return Arrays.stream(ChestContents.values())
                .filter(contents -> !usual.contains(contents))
                .toList();
    }

    public static String meaning(Failure failure) {
        return switch (failure) {
            case NO_ENERGY -> "The robot has too little energy.";
            case OUT_OF_BOUNDS -> "That tile is out of bounds.";
            case ROCK -> "A rock is in the way.";
            case ROBOT -> "The other robot is in the way.";
            case CHEST -> "A rock cannot be placed on a chest.";
            case NOTHING_TO_MINE -> "There is no rock ahead to mine.";
        };
    }

    public static String meaning(ChestContents contents) {
        return switch (contents) {
            case BATTERY_PACK -> "The robot gains energy.";
            case MOVEMENT_BOOST -> "Moving and turning are free.";
            case MINING_BOOST -> "Mining and placing are free.";
            case BATTERY_LEAK -> "The robot loses energy.";
            case MOVEMENT_DRAG -> "Moving and turning cost double.";
            case MINING_JAM -> "Mining and placing cost double.";
        };
    }

    private static TileMeaning tile(byte tile, String name, String description) {
        return new TileMeaning(
                Character.toString(tile), name, description, Tile.isRock(tile) ? Tile.points(tile) : null);
    }
}
