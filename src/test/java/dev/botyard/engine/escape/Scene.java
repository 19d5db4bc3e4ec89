package dev.botyard.engine.escape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Ending;
import dev.botyard.engine.Event;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game on a floor drawn in text: {@code @} the player, {@code >} the stairs, {@code R} a robot, {@code *} a heap and
 * {@code .} nothing. The edges are not joined unless a rule says so.
 */
final class Scene {
    static final Seed SEED = new Seed("scene");

    final Match match;
    final List<Event> events = new ArrayList<>();

    private Scene(EscapePosition start) {
        match = Escape.GAME.resume(SEED, start);
    }

    static Scene given(String drawing) {
        return given(Map.of(), drawing);
    }

    static Scene given(Map<String, Object> rules, String drawing) {
        List<String> rows = drawing.replace(" ", "").lines().toList();
        Map<String, Object> all =
                new HashMap<>(Map.of("width", rows.get(0).length(), "height", rows.size(), "wrap", false));
        all.putAll(rules);
        EscapeSetup setup = new EscapeSetup(
                EscapeRules.of(all),
                1,
                null,
                null,
                find(rows, '@').get(0),
                find(rows, '>').get(0),
                find(rows, 'R'),
                find(rows, '*'),
                Map.of(),
                Map.of());
        return new Scene(setup.start(SEED));
    }

    private static List<Cell> find(List<String> rows, char symbol) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = rows.get(y).indexOf(symbol); x >= 0; x = rows.get(y).indexOf(symbol, x + 1)) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }

    /** Plays a turn for each program, and keeps the last one's events. */
    Scene play(Program... programs) {
        for (Program program : programs) {
            events.clear();
            match.play(List.of(program), events::add);
        }
        return this;
    }

    Scene run(String source) {
        return play(new ScriptProgram(source));
    }

    EscapePosition position() {
        return (EscapePosition) match.position();
    }

    Scene expectFloor(String drawing) {
        EscapePosition position = position();
        StringBuilder drawn = new StringBuilder();
        for (int y = 0; y < position.rules().height(); y++) {
            for (int x = 0; x < position.rules().width(); x++) {
                drawn.append(symbolAt(new Cell(x, y), position))
                        .append(x + 1 < position.rules().width() ? ' ' : '\n');
            }
        }
        assertThat(drawn.toString()).isEqualTo(drawing);
        return this;
    }

    private static char symbolAt(Cell cell, EscapePosition position) {
        if (position.robots().contains(cell)) {
            return 'R';
        }
        if (position.heaps().contains(cell)) {
            return '*';
        }
        if (cell.equals(position.player())) {
            return '@';
        }
        return cell.equals(position.stairs()) ? '>' : '.';
    }

    Scene expectScore(int score) {
        assertThat(match.score(0)).isEqualTo(score);
        return this;
    }

    Scene expectEnding(String reason, int turn) {
        assertThat(match.ending()).isNotNull().extracting(Ending::reason).isEqualTo(reason);
        assertThat(match.turn()).isEqualTo(turn);
        return this;
    }

    Scene expectEvents(Event... expected) {
        assertThat(events).containsExactly(expected);
        return this;
    }

    /** All other sensors of robots, heaps and the stairs read 0. */
    Scene expectSensors(Map<String, Integer> expected) {
        Map<String, Integer> actual = new HashMap<>(position().sensors());
        actual.keySet().removeAll(List.of("level", "numbots"));
        actual.values().removeIf(value -> value == 0);
        assertThat(actual).isEqualTo(expected);
        return this;
    }
}
