package dev.botyard.engine.escape;

/** The house bots that need no script. */
enum EscapeBot {
    IDLE,
    /** Heads for the stairs, and teleports when a robot is near or a heap is in the way. */
    GREEDY;

    private static final int NEAR = 2;

    Move choose(Floor floor) {
        if (this == IDLE) {
            return Move.STAY;
        }
        Grid grid = floor.grid();
        for (int i = 0; i < floor.robotCount(); i++) {
            if (grid.distance(floor.player(), floor.robot(i)) <= NEAR) {
                return Move.TELEPORT;
            }
        }
        Move step = grid.towards(floor.player(), floor.stairs());
        return floor.hasHeap(grid.step(floor.player(), step)) ? Move.TELEPORT : step;
    }
}
