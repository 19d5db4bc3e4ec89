package dev.botyard.games.mining;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Words;
import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.engine.mining.Robot;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.http.adapter.GameAdapter.Sight;
import dev.botyard.http.adapter.Members;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code mining} member of a request: a snapshot's shape, with any part left out, and what chests hold. */
public record MiningRequest(
        @Nullable Map<String, Object> rules,
        @Nullable Integer firstSeat,
        @Nullable List<String> board,
        @Nullable List<RobotRequest> robots,
        @Nullable List<ChestRequest> chests,
        @Nullable List<MemoryRequest> scripts) {

    public record RobotRequest(
            @Nullable Integer x,
            @Nullable Integer y,
            @Nullable String facing,
            @Nullable Integer energy,
            @Nullable Integer score,
            @Nullable List<EffectRequest> effects) {
        static RobotRequest of(Robot robot) {
            List<EffectRequest> effects = robot.effects().stream()
                    .map(effect -> new EffectRequest(Words.of(effect.kind()), effect.movementsLeft()))
                    .toList();
            return new RobotRequest(
                    robot.at().x(), robot.at().y(), Words.of(robot.facing()), robot.energy(), robot.score(), effects);
        }

        MiningSetup.GivenRobot read() {
            return new MiningSetup.GivenRobot(
                    Members.cell(x, y),
                    Members.word(Facing.class, facing, "/facing"),
                    energy,
                    score,
                    Members.each(effects, "/effects", EffectRequest::read));
        }
    }

    public record EffectRequest(
            @Nullable String kind, @Nullable Integer movementsLeft) {
        Effect read() {
            return new Effect(
                    Members.word(EffectKind.class, kind, "/kind"), Inputs.required(movementsLeft, "/movementsLeft"));
        }
    }

    public record ChestRequest(
            @Nullable Integer x,
            @Nullable Integer y,
            @Nullable String contents) {
        Chest read() {
            return new Chest(Members.cell(x, y), Members.word(ChestContents.class, contents, "/contents"));
        }
    }

    /** A snapshot's shape, so its operations and its error are taken and ignored. */
    public record MemoryRequest(
            @Nullable Integer seat,
            @Nullable Map<String, Long> variables,
            @Nullable Map<String, String> arrays,
            @Nullable Long operationsUsed,
            @Nullable ErrorRequest error) {
        static MemoryRequest of(int seat, ScriptMemory memory) {
            return new MemoryRequest(
                    seat, memory.variables().numbers(), memory.variables().arrays(), null, null);
        }

        Map.Entry<Integer, ScriptMemory> read() {
            return Map.entry(
                    Inputs.inRange(Inputs.required(seat, "/seat"), 0, Mining.GAME.seats() - 1, "/seat"),
                    ScriptMemory.given(Members.present(variables), Members.present(arrays)));
        }
    }

    public record ErrorRequest(
            @Nullable String pointer,
            @Nullable String code,
            @Nullable String detail,
            @Nullable Integer line,
            @Nullable Integer column) {}

    static final MiningRequest EMPTY = new MiningRequest(null, null, null, null, null, null);

    static MiningRequest of(MiningPosition position, Sight sight) {
        return new MiningRequest(
                position.rules().values(),
                position.firstSeat(),
                position.board().rows(),
                position.robots().stream().map(RobotRequest::of).toList(),
                position.chests().stream()
                        .map(chest ->
                                new ChestRequest(chest.at().x(), chest.at().y(), Words.of(chest.contents())))
                        .toList(),
                MiningView.scripts(position, sight, MemoryRequest::of));
    }

    /** The position with the globals that this request gives. */
    MiningPosition withScripts(MiningPosition position) {
        MiningPosition given = position;
        Set<Integer> seats = new HashSet<>();
        for (Map.Entry<Integer, ScriptMemory> memory : Members.each(scripts, "/scripts", MemoryRequest::read)) {
            if (!seats.add(memory.getKey())) {
                throw new InvalidInput(
                        "/scripts/" + seats.size(), "duplicate", "Seat " + memory.getKey() + " is listed twice.");
            }
            given = given.withScript(memory.getKey(), memory.getValue());
        }
        return given;
    }

    MiningSetup setup(MiningRules checkedRules, int turn) {
        return new MiningSetup(
                checkedRules,
                turn,
                firstSeat,
                board == null ? null : Members.each(board, "/board", row -> row),
                robots == null ? null : Members.each(robots, "/robots", RobotRequest::read),
                Members.each(chests, "/chests", ChestRequest::read));
    }
}
