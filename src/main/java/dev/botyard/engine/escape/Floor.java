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
    private static final byte HEAP = Byte.MIN_VALUE;

    private final EscapeRules rules;
    private final Grid grid;
    private final Places robots = new Places();
    private final Places heaps = new Places();
    /** For each cell, how many robots are in it, plus {@link #HEAP} if it has one. Nine robots can meet at most. */
    private final byte[] contents;
    /** If not, no robot has met anything in the last chase. */
    private boolean mayHaveCrashed;

    private int player;
    private int stairs;

    /** A floor that holds only the player, until {@link #layOut}. */
    Floor(EscapeRules rules, Cell player) {
        this.rules = rules;
        this.grid = new Grid(rules.width(), rules.height(), rules.wrap());
        this.contents = new byte[grid.area()];
        this.player = Grid.place(player);
    }

    Floor(EscapePosition position) {
        this(position.rules(), position.player());
        stairs = Grid.place(position.stairs());
        position.robots().forEach(cell -> addRobot(Grid.place(cell)));
        position.heaps().forEach(cell -> addHeap(Grid.place(cell)));
    }

    /** The source of every level's layout. */
    static Key levelKey(Seed seed) {
        return seed.key("level");
    }

    /** Replaces all but the player with a new level. */
    void layOut(int level, Key levels) {
        for (int i = 0; i < heaps.size(); i++) {
            contents[grid.index(heaps.get(i))] = 0;
        }
        for (int i = 0; i < robots.size(); i++) {
            contents[grid.index(robots.get(i))] = 0;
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
            if (place != player && place != stairs && !hasRobot(place)) {
                addRobot(place);
            }
        }
    }

    /** Steps every robot towards the player, but none onto the stairs. */
    void chase(EventSink events) {
        boolean listening = events.listening();
        int met = 0;
        for (int i = 0; i < robots.size(); i++) {
            int from = robots.get(i);
            int step = grid.approach(from, player);
            int to = step == stairs ? from : step;
            robots.set(i, to);
            contents[grid.index(from)]--;
            met |= contents[grid.index(to)]++;
            if (listening && step != stairs) {
                events.accept(new EscapeEvent.RobotMoved(Grid.cell(from), Grid.cell(to)));
            }
        }
        mayHaveCrashed = met != 0;
    }

    /** After a chase, destroys the robots that share a cell or stand on a heap, and returns the points for them. */
    int crash(EventSink events) {
        if (!mayHaveCrashed) {
            return 0;
        }
        int points = 0;
        int survivors = 0;
        for (int i = 0; i < robots.size(); i++) {
            int place = robots.get(i);
            int here = robotsAt(place);
            if (here == 1 && !hasHeap(place)) {
                robots.set(survivors++, place);
            } else if (here > 0) {
                // The first robot in a cell settles it for all, and the others find 0.
                contents[grid.index(place)] &= HEAP;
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
        contents[grid.index(place)] |= HEAP;
    }

    private void addRobot(int place) {
        robots.add(place);
        contents[grid.index(place)]++;
    }

    private int robotsAt(int place) {
        return contents[grid.index(place)] & ~HEAP;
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
        return robotsAt(place) > 0;
    }

    boolean hasHeaps() {
        return heaps.size() > 0;
    }

    boolean hasHeap(int place) {
        return (contents[grid.index(place)] & HEAP) != 0;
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
