package dev.botyard.engine.escape;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Faults;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.engine.littlepython.VariablesReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with a given position, all at once. */
final class SetupCheck {
    private final EscapeSetup setup;
    private final Faults faults = new Faults();
    private final Map<Cell, String> taken = new HashMap<>();
    private final VariablesReader reader = new VariablesReader(Escape.ENVIRONMENT);

    private SetupCheck(EscapeSetup setup) {
        this.setup = setup;
    }

    /** The setup's variables, or {@link InvalidInput} if any part of the setup is wrong. */
    static Variables variablesOfValid(EscapeSetup setup) {
        SetupCheck check = new SetupCheck(setup);
        if (setup.givesFloor()) {
            check.floor();
        }
        check.variables("/variables", setup.variables(), check.reader::addNumber);
        check.variables("/arrays", setup.arrays(), check.reader::addArray);
        check.faults.throwIfAny();
        return check.reader.variables();
    }

    private void floor() {
        faults.check(() -> Inputs.inRange(requireNonNullElse(setup.level(), 1), 1, EscapeSetup.MAX_LEVEL, "/level"));
        faults.check(() -> Inputs.inRange(requireNonNullElse(setup.score(), 0), 0, EscapeSetup.MAX_SCORE, "/score"));
        faults.check(() -> place(named(setup.player(), "/player"), "/player"));
        faults.check(() -> place(named(setup.stairs(), "/stairs"), "/stairs"));
        placeAll(setup.robots(), "/robots");
        placeAll(setup.heaps(), "/heaps");
    }

    private static Cell named(@Nullable Cell cell, String pointer) {
        if (cell == null) {
            throw new InvalidInput(
                    pointer,
                    "required",
                    Inputs.subject(pointer) + " is required: a given position names both `player` and `stairs`.");
        }
        return cell;
    }

    private void placeAll(List<Cell> cells, String list) {
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            String pointer = list + "/" + i;
            faults.check(() -> place(Inputs.required(cell, pointer), pointer));
        }
    }

    private void place(Cell cell, String pointer) {
        int width = setup.rules().width();
        int height = setup.rules().height();
        if (cell.x() < 0 || cell.x() >= width || cell.y() < 0 || cell.y() >= height) {
            throw new InvalidInput(
                    pointer,
                    "off_floor",
                    Inputs.subject(pointer) + " is at " + cell + ", but the floor goes from (0, 0) to "
                            + new Cell(width - 1, height - 1) + ".");
        }
        String other = taken.putIfAbsent(cell, pointer);
        if (other != null) {
            throw new InvalidInput(
                    pointer,
                    "cell_taken",
                    Inputs.subject(pointer) + " is at " + cell + ", which is taken. " + Inputs.subject(other)
                            + " is there.");
        }
    }

    private <T> void variables(
            String member, Map<String, T> given, BiFunction<String, T, Optional<VariablesReader.Refusal>> add) {
        given.forEach((name, value) -> faults.check(() -> {
            String pointer = member + Message.pointerTo(name);
            add.apply(name, Inputs.required(value, pointer))
                    .ifPresent(refusal -> faults.add(pointer, refusal.code(), refusal.detail()));
        }));
    }
}
