package dev.botyard.games.escape;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Game;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.escape.EscapePosition;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.Move;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.steps.PackedJson;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Factory Escape's positions and programs as stored JSON. A cell is one number, {@code y * width + x}. */
public final class EscapeCodec implements GameCodec {
    record StoredPosition(
            Map<String, Object> rules,
            int turn,
            int level,
            int score,
            int player,
            int stairs,
            List<Integer> robots,
            List<Integer> heaps,
            Map<String, Long> variables,
            Map<String, String> arrays,
            long operationsUsed) {}

    record StoredProgram(@Nullable String source, @Nullable String move) {}

    @Override
    public Game game() {
        return HostedEscape.GAME;
    }

    @Override
    public String writePosition(Position position) {
        EscapePosition escape = (EscapePosition) position;
        return StoredJson.write(store(escape, escape.rules().values(), escape.variables()));
    }

    @Override
    public String writeCheckpoint(Position position) {
        return StoredJson.write(
                store((EscapePosition) position, position.rules().values(), Variables.NONE));
    }

    @Override
    public Position readPosition(String json) {
        return restore(StoredJson.read(json, StoredPosition.class));
    }

    @Override
    public String packPosition(Position position) {
        EscapePosition escape = (EscapePosition) position;
        return PackedJson.write(store(escape, changedRules(escape.rules()), escape.variables()));
    }

    @Override
    public Position unpackPosition(String packed) {
        return restore(PackedJson.read(packed, StoredPosition.class));
    }

    @Override
    public String writeProgram(Program program) {
        return StoredJson.write(
                program instanceof ScriptProgram script
                        ? new StoredProgram(script.source(), null)
                        : new StoredProgram(null, Words.of((Move) program)));
    }

    @Override
    public Program readProgram(String json) {
        StoredProgram stored = StoredJson.read(json, StoredProgram.class);
        return stored.source() != null
                ? new ScriptProgram(stored.source())
                : Words.constant(Move.class, requireNonNull(stored.move()));
    }

    private static StoredPosition store(EscapePosition escape, Map<String, Object> rules, Variables variables) {
        Function<Cell, Integer> number = cell -> cell.y() * escape.rules().width() + cell.x();
        return new StoredPosition(
                rules,
                escape.turn(),
                escape.level(),
                escape.score(),
                number.apply(escape.player()),
                number.apply(escape.stairs()),
                escape.robots().stream().map(number).toList(),
                escape.heaps().stream().map(number).toList(),
                variables.numbers(),
                variables.arrays(),
                escape.operationsUsed());
    }

    private static EscapePosition restore(StoredPosition stored) {
        EscapeRules rules = EscapeRules.of(stored.rules());
        Function<Integer, Cell> cell = number -> new Cell(number % rules.width(), number / rules.width());
        return new EscapePosition(
                rules,
                stored.turn(),
                stored.level(),
                stored.score(),
                cell.apply(stored.player()),
                cell.apply(stored.stairs()),
                stored.robots().stream().map(cell).toList(),
                stored.heaps().stream().map(cell).toList(),
                Variables.restore(stored.variables(), stored.arrays()),
                stored.operationsUsed());
    }
}
