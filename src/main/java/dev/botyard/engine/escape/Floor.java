package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.chance.Key;
import dev.botyard.engine.chance.RandomStream;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Variables;

/**
 * What stands where on the present level, as the places of a {@link Grid}. Robots stay in the order in which they were
 * placed, and heaps in the order in which they were made. No step of a turn visits the whole floor.
 */
final class Floor {

    private final EscapeRules rules;
    private final Grid grid;
    private final Places robots = new Places();
    private final Places heaps = new Places();
    private final boolean[] heapAt;
    /** Robots by cell, while a method counts them, and otherwise all 0. Nine can meet at most. */
    private final byte[] crowd;

    private int player;
    private int stairs;

    /** A floor that holds only the player, until {@link #layOut}. */
    Floor(EscapeRules rules, Cell player) {
        this.rules = rules;
        this.grid = new Grid(rules.width(), rules.height(), rules.wrap());
        this.heapAt = new boolean[grid.area()];
        this.crowd = new byte[grid.area()];
        this.player = Grid.place(player);
    }

    Floor(EscapePosition position) {
        this(position.rules(), position.player());
        stairs = Grid.place(position.stairs());
        position.robots().forEach(cell -> robots.add(Grid.place(cell)));
        position.heaps().forEach(cell -> addHeap(Grid.place(cell)));
    }

    /** The source of every level's layout. */
    static Key levelKey(Seed seed) {
        return seed.key("level");
    }

    /** Replaces all but the player with a new level. */
    void layOut(int level, Key levels) {
        for (int i = 0; i < heaps.size(); i++) {
            heapAt[grid.index(heaps.get(i))] = false;
        }
        heaps.keepFirst(0);
        robots.keepFirst(0);
        RandomStream random = levels.stream(level);
        do {
            stairs = grid.randomPlace(random);
        } while (stairs == player);
        int wanted = rules.robotsOn(level);
        while (robots.size() < wanted) {
            int place = grid.randomPlace(random);
            if (place != player && place != stairs && crowd[grid.index(place)] == 0) {
                crowd[grid.index(place)] = 1;
                robots.add(place);
            }
        }
        for (int i = 0; i < wanted; i++) {
            crowd[grid.index(robots.get(i))] = 0;
        }
    }

    /** Steps every robot towards the player, but none onto the stairs. */
    void chase(EventSink events) {
        boolean listening = events.listening();
        for (int i = 0; i < robots.size(); i++) {
            int from = robots.get(i);
            int to = grid.step(from, grid.towards(from, player));
            if (to != stairs) {
                robots.set(i, to);
                if (listening) {
                    events.accept(new EscapeEvent.RobotMoved(Grid.cell(from), Grid.cell(to)));
                }
            }
        }
    }

    /** Destroys the robots that share a cell or stand on a heap, and returns the points for them. */
    int crash(EventSink events) {
        for (int i = 0; i < robots.size(); i++) {
            crowd[grid.index(robots.get(i))]++;
        }
        int points = 0;
        int survivors = 0;
        for (int i = 0; i < robots.size(); i++) {
            int place = robots.get(i);
            int here = crowd[grid.index(place)];
            // The first robot in a cell settles it for all, and the others find 0.
            crowd[grid.index(place)] = 0;
            if (here == 1 && !hasHeap(place)) {
                robots.set(survivors++, place);
            } else if (here > 0) {
                points += wreck(place, here, events);
            }
        }
        robots.keepFirst(survivors);
        return points;
    }

    private int wreck(int place, int count, EventSink events) {
        int points = Scoring.PER_ROBOT * rules.crashScoring().robotsCounted(count, hasHeap(place));
        if (!hasHeap(place)) {
            addHeap(place);
        }
        if (events.listening()) {
            events.accept(new EscapeEvent.Crashed(Grid.cell(place), count, points));
        }
        return points;
    }

    private void addHeap(int place) {
        heaps.add(place);
        heapAt[grid.index(place)] = true;
    }

    Grid grid() {
        return grid;
    }

    int player() {
        return player;
    }

    void putPlayer(int place) {
        player = place;
    }

    int stairs() {
        return stairs;
    }

    int robotCount() {
        return robots.size();
    }

    int robot(int index) {
        return robots.get(index);
    }

    boolean hasRobot(int place) {
        return robots.contains(place);
    }

    boolean hasHeap(int place) {
        return heapAt[grid.index(place)];
    }

    EscapePosition position(int turn, int level, int score, Variables variables, long operationsUsed) {
        return new EscapePosition(
                rules,
                turn,
                level,
                score,
                Grid.cell(player),
                Grid.cell(stairs),
                robots.cells(),
                heaps.cells(),
                variables,
                operationsUsed);
    }
}
