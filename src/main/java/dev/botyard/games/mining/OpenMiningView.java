package dev.botyard.games.mining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.Words;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.Robot;
import dev.botyard.http.adapter.GameAdapter.Sight;
import java.util.List;

/** A position with what its chests hold, so that sending it back loses nothing. Never for a stored game's. */
public record OpenMiningView(@JsonUnwrapped Object position, List<ChestView> chests) {
    public record ChestView(int x, int y, String contents) {}

    public static OpenMiningView of(MiningPosition position) {
        return new OpenMiningView(
                MiningView.of(position, Sight.OWNER),
                position.chests().stream()
                        .map(chest -> new ChestView(chest.at().x(), chest.at().y(), Words.of(chest.contents())))
                        .toList());
    }

    public static List<?> robots(List<Robot> robots) {
        return robots.stream().map(MiningView.RobotView::of).toList();
    }
}
