package dev.botyard.games.escape;

import dev.botyard.engine.escape.EscapeEvent;
import dev.botyard.http.adapter.EventView;

/** Factory Escape's events as views. */
final class EscapeEvents {
    private EscapeEvents() {}

    static EventView view(EscapeEvent event) {
        if (event instanceof EscapeEvent.RobotMoved robot) {
            return new EventView("robot_moved").with("from", robot.from()).with("to", robot.to());
        }
        if (event instanceof EscapeEvent.Crashed crashed) {
            return new EventView("crashed")
                    .with("at", crashed.at())
                    .with("robots", crashed.robots())
                    .with("points", crashed.points());
        }
        return ofPlayer(event).with("seat", 0);
    }

    private static EventView ofPlayer(EscapeEvent event) {
        if (event instanceof EscapeEvent.Moved moved) {
            return new EventView("moved").with("from", moved.from()).with("to", moved.to());
        }
        if (event instanceof EscapeEvent.Teleported teleported) {
            return new EventView("teleported").with("from", teleported.from()).with("to", teleported.to());
        }
        if (event instanceof EscapeEvent.Stayed stayed) {
            return new EventView("stayed").with("at", stayed.at());
        }
        if (event instanceof EscapeEvent.Descended descended) {
            return new EventView("descended")
                    .with("at", descended.at())
                    .with("level", descended.level())
                    .with("points", descended.points());
        }
        EscapeEvent.Died died = (EscapeEvent.Died) event;
        return new EventView("died").with("at", died.at()).with("reason", died.reason());
    }
}
