package dev.botyard.engine.mining;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningSetup.GivenRobot;
import dev.botyard.engine.mining.board.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Lets a rule's test read like the rule. A board is drawn with spaces between its tiles and {@code ^ > v <} for the
 * robots: the first in reading order is seat 0. Seat 0 acts first, and nothing recharges unless a test sets that rule.
 */
public final class Duel {
    public static final Seed SEED = new Seed("test");

    private static final String ARROWS = "^>v<";

    private final List<String> rows = new ArrayList<>();
    private final List<GivenRobot> robots = new ArrayList<>();
    private final List<Chest> chests = new ArrayList<>();
    private final Map<String, Object> rules = new HashMap<>(Map.of("rechargeEnergy", 0));
    private final List<MiningEvent> events = new ArrayList<>();
    private int firstSeat;
    private Match match;

    public static Duel given(String... drawing) {
        Duel duel = new Duel();
        for (String line : drawing) {
            char[] row = line.replace(" ", "").toCharArray();
            for (int x = 0; x < row.length; x++) {
                int arrow = ARROWS.indexOf(row[x]);
                if (arrow >= 0) {
                    duel.robots.add(new GivenRobot(
                            new Cell(x, duel.rows.size()), Facing.values()[arrow], null, null, List.of()));
                    row[x] = '.';
                }
            }
            duel.rows.add(new String(row));
        }
        return duel;
    }

    /** The largest board, with the largest budget and point limit. */
    public static Duel largest(String filling, String farCorner) {
        String[] rows = new String[Board.MAX_SIDE];
        Arrays.fill(rows, filling.repeat(Board.MAX_SIDE));
        rows[0] = "^>" + rows[0].substring(2);
        rows[Board.MAX_SIDE - 1] = rows[1].substring(1) + farCorner;
        return given(rows).rule("blockBudget", 100).rule("pointLimit", 10_000);
    }

    /** A whole game of two house bots on the seed's board. */
    public static Ending between(Seed seed, int seat, String bot, String rival) {
        Match match =
                Mining.GAME.resume(seed, MiningSetup.of(MiningRules.DEFAULT).start(seed));
        while (match.ending() == null) {
            match.play(
                    Stream.of(0, 1)
                            .map(each -> match.houseBotProgram(each == seat ? bot : rival, each))
                            .toList(),
                    EventSink.NONE);
        }
        return match.ending();
    }

    public Duel free() {
        return rule("moveCost", 0).rule("rotateCost", 0).rule("mineCost", 0);
    }

    public Duel rule(String name, Object value) {
        rules.put(name, value);
        return this;
    }

    Duel firstSeat(int seat) {
        firstSeat = seat;
        return this;
    }

    /** Fills the chests in reading order. Any others are empty. */
    public Duel chests(ChestContents... contents) {
        List<Cell> cells = Board.of(rows).cellsWith(Tile.CHEST);
        for (int i = 0; i < contents.length; i++) {
            chests.add(new Chest(cells.get(i), contents[i]));
        }
        return this;
    }

    public Duel holding(int seat, Effect... effects) {
        GivenRobot robot = robots.get(seat);
        robots.set(seat, new GivenRobot(robot.at(), robot.facing(), null, null, List.of(effects)));
        return this;
    }

    public Duel play(String seat0, String seat1) {
        return play(MiningProgram.fromText(seat0), MiningProgram.fromText(seat1));
    }

    public Duel play(Program seat0, Program seat1) {
        events.clear();
        match().play(List.of(seat0, seat1), event -> events.add((MiningEvent) event));
        return this;
    }

    public Duel expectBoard(String... drawing) {
        List<StringBuilder> drawn =
                position().board().rows().stream().map(StringBuilder::new).toList();
        for (Robot robot : position().robots()) {
            drawn.get(robot.at().y())
                    .setCharAt(robot.at().x(), ARROWS.charAt(robot.facing().ordinal()));
        }
        assertThat(drawn).map(row -> String.join(" ", row.toString().split(""))).containsExactly(drawing);
        return this;
    }

    public Duel expectEnergy(int seat, int energy) {
        assertThat(position().robots().get(seat).energy()).as("energy").isEqualTo(energy);
        return this;
    }

    public Duel expectScores(int seat0, int seat1) {
        assertThat(List.of(position().score(0), position().score(1))).containsExactly(seat0, seat1);
        return this;
    }

    public Duel expectEffects(int seat, Effect... effects) {
        assertThat(position().robots().get(seat).effects()).containsExactlyInAnyOrder(effects);
        return this;
    }

    /** All of the seat's failures in the last turn. */
    public Duel expectFailures(int seat, Failure... reasons) {
        assertThat(events)
                .filteredOn(event -> event.seat() == seat && event instanceof MiningEvent.Failed)
                .map(event -> ((MiningEvent.Failed) event).reason())
                .containsExactly(reasons);
        return this;
    }

    Duel expectTurn(int turn, int first) {
        assertThat(position().turn()).as("turn").isEqualTo(turn);
        assertThat(position().firstSeat()).as("first seat").isEqualTo(first);
        return this;
    }

    Duel expectEnding(Ending ending) {
        assertThat(match().ending()).isEqualTo(ending);
        return this;
    }

    /** The last turn's. */
    List<MiningEvent> events() {
        return events;
    }

    public MiningPosition position() {
        return (MiningPosition) match().position();
    }

    public Match match() {
        if (match == null) {
            MiningSetup setup = new MiningSetup(MiningRules.of(rules), 1, firstSeat, rows, robots, chests);
            match = Mining.GAME.resume(SEED, setup.startSimulation(SEED));
        }
        return match;
    }
}
