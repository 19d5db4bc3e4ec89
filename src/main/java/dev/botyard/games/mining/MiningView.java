package dev.botyard.games.mining;

import dev.botyard.engine.Words;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.Robot;
import java.util.List;
import java.util.Map;

/** A Mining Duel position. Everyone sees the same, and nobody what the chests hold. */
record MiningView(Map<String, Object> rules, int firstSeat, List<String> board, List<RobotView> robots) {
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

    static MiningView of(MiningPosition position) {
        return new MiningView(
                position.rules().values(),
                position.firstSeat(),
                position.board().rows(),
                position.robots().stream().map(RobotView::of).toList());
    }
}
