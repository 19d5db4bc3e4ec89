package dev.botyard.games.mining;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Game;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningScript;
import dev.botyard.engine.mining.RawBlock;
import dev.botyard.engine.mining.Robot;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.steps.PackedJson;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mining Duel's positions and programs as stored JSON. */
public final class MiningCodec implements GameCodec {
    record StoredPosition(
            Map<String, Object> rules,
            int turn,
            int firstSeat,
            List<String> board,
            List<StoredRobot> robots,
            List<StoredChest> chests,
            @Nullable List<StoredMemory> scripts) {}

    record StoredRobot(int x, int y, String facing, int energy, int score, List<StoredEffect> effects) {}

    record StoredEffect(String kind, int movementsLeft) {}

    record StoredChest(int x, int y, String contents) {}

    /** One for each seat, once any script has run. */
    record StoredMemory(
            Map<String, Long> variables,
            Map<String, String> arrays,
            long operationsUsed,
            StoredJson.@Nullable Fault error) {}

    /** The text or the script that a player wrote, or else the blocks. */
    record StoredProgram(
            @Nullable String source,
            @Nullable List<StoredBlock> blocks,
            @Nullable String script) {}

    record StoredBlock(
            @Nullable String op,
            @Nullable Integer times,
            @Nullable List<StoredBlock> body,
            @Nullable String id) {}

    @Override
    public Game game() {
        return Mining.GAME;
    }

    @Override
    public String writePosition(Position position) {
        return StoredJson.write(
                store((MiningPosition) position, position.rules().values()));
    }

    @Override
    public Position withoutScriptOf(int seat, Position position) {
        return ((MiningPosition) position).withScript(seat, ScriptMemory.NONE);
    }

    @Override
    public Position readPosition(String json) {
        return restore(StoredJson.read(json, StoredPosition.class));
    }

    @Override
    public String packPosition(Position position) {
        return PackedJson.write(store((MiningPosition) position, changedRules(position.rules())));
    }

    @Override
    public Position unpackPosition(String packed) {
        return restore(PackedJson.read(packed, StoredPosition.class));
    }

    @Override
    public String writeProgram(Program program) {
        if (program instanceof MiningScript script) {
            return StoredJson.write(new StoredProgram(null, null, script.source()));
        }
        MiningProgram mining = (MiningProgram) program;
        return StoredJson.write(new StoredProgram(
                mining.source(), mining.source() == null ? storeBlocks(mining.blocks()) : null, null));
    }

    @Override
    public Program readProgram(String json) {
        StoredProgram stored = StoredJson.read(json, StoredProgram.class);
        if (stored.script() != null) {
            return new MiningScript(stored.script());
        }
        return stored.source() != null
                ? MiningProgram.fromText(stored.source())
                : MiningProgram.fromBlocks(restoreBlocks(requireNonNull(stored.blocks())));
    }

    private static StoredPosition store(MiningPosition mining, Map<String, Object> rules) {
        return new StoredPosition(
                rules,
                mining.turn(),
                mining.firstSeat(),
                mining.board().rows(),
                mining.robots().stream().map(MiningCodec::store).toList(),
                mining.chests().stream()
                        .map(chest -> new StoredChest(chest.at().x(), chest.at().y(), Words.of(chest.contents())))
                        .toList(),
                mining.scripts().stream().allMatch(ScriptMemory::isEmpty)
                        ? null
                        : mining.scripts().stream().map(MiningCodec::store).toList());
    }

    private static MiningPosition restore(StoredPosition stored) {
        return new MiningPosition(
                MiningRules.of(stored.rules()),
                stored.turn(),
                stored.firstSeat(),
                Board.of(stored.board()),
                stored.robots().stream().map(MiningCodec::restore).toList(),
                stored.chests().stream()
                        .map(chest -> new Chest(
                                new Cell(chest.x(), chest.y()), Words.constant(ChestContents.class, chest.contents())))
                        .toList(),
                stored.scripts() == null
                        ? List.of(ScriptMemory.NONE, ScriptMemory.NONE)
                        : stored.scripts().stream().map(MiningCodec::restore).toList());
    }

    private static StoredRobot store(Robot robot) {
        List<StoredEffect> effects = robot.effects().stream()
                .map(effect -> new StoredEffect(Words.of(effect.kind()), effect.movementsLeft()))
                .toList();
        return new StoredRobot(
                robot.at().x(), robot.at().y(), Words.of(robot.facing()), robot.energy(), robot.score(), effects);
    }

    private static Robot restore(StoredRobot robot) {
        List<Effect> effects = robot.effects().stream()
                .map(effect -> new Effect(Words.constant(EffectKind.class, effect.kind()), effect.movementsLeft()))
                .toList();
        return new Robot(
                new Cell(robot.x(), robot.y()),
                Words.constant(Facing.class, robot.facing()),
                robot.energy(),
                robot.score(),
                effects);
    }

    private static StoredMemory store(ScriptMemory memory) {
        return new StoredMemory(
                memory.variables().numbers(),
                memory.variables().arrays(),
                memory.operationsUsed(),
                memory.error() == null ? null : StoredJson.Fault.of(memory.error()));
    }

    private static ScriptMemory restore(StoredMemory memory) {
        return new ScriptMemory(
                Variables.restore(memory.variables(), memory.arrays()),
                memory.operationsUsed(),
                memory.error() == null ? null : memory.error().message());
    }

    private static List<StoredBlock> storeBlocks(List<RawBlock> blocks) {
        return blocks.stream()
                .map(block -> new StoredBlock(
                        block.op(), block.times(), block.body() == null ? null : storeBlocks(block.body()), block.id()))
                .toList();
    }

    private static List<RawBlock> restoreBlocks(List<StoredBlock> blocks) {
        return blocks.stream()
                .map(block -> new RawBlock(
                        block.op(),
                        block.times(),
                        block.body() == null ? null : restoreBlocks(block.body()),
                        block.id()))
                .toList();
    }
}
