package dev.botyard.games.mining;

import dev.botyard.engine.Words;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.Robot;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.http.adapter.GameAdapter.Sight;
import dev.botyard.http.problems.MessageView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A Mining Duel position. Nobody sees what the chests hold, and only a seat's owner what its script does. */
record MiningView(
        Map<String, Object> rules,
        int firstSeat,
        List<String> board,
        List<RobotView> robots,
        @Nullable List<MemoryView> scripts) {
    record RobotView(int x, int y, String facing, int energy, int score, List<EffectView> effects) {
        static RobotView of(Robot robot) {
            List<EffectView> effects = robot.effects().stream()
                    .map(effect -> new EffectView(Words.of(effect.kind()), effect.movementsLeft()))
                    .toList();
            return new RobotView(
                    robot.at().x(), robot.at().y(), Words.of(robot.facing()), robot.energy(), robot.score(), effects);
        }
    }

    record EffectView(String kind, int movementsLeft) {}

    record MemoryView(
            int seat,
            Map<String, Long> variables,
            Map<String, String> arrays,
            long operationsUsed,
            @Nullable MessageView error) {
        static MemoryView of(int seat, ScriptMemory memory) {
            return new MemoryView(
                    seat,
                    memory.variables().numbers(),
                    memory.variables().arrays(),
                    memory.operationsUsed(),
                    memory.error() == null ? null : MessageView.of(memory.error()));
        }
    }

    /** A view of each memory that is in sight and not empty, or null if there is none. */
    static <T> @Nullable List<T> scripts(
            MiningPosition position, Sight sight, BiFunction<Integer, ScriptMemory, T> view) {
        List<T> views = new ArrayList<>();
        for (int seat = 0; seat < position.scripts().size(); seat++) {
            ScriptMemory memory = position.scripts().get(seat);
            if (sight.owns().test(seat) && !memory.isEmpty()) {
                views.add(view.apply(seat, memory));
            }
        }
        return views.isEmpty() ? null : views;
    }

    static MiningView of(MiningPosition position, Sight sight) {
        return new MiningView(
                position.rules().values(),
                position.firstSeat(),
                position.board().rows(),
                position.robots().stream().map(RobotView::of).toList(),
                scripts(position, sight, MemoryView::of));
    }
}
