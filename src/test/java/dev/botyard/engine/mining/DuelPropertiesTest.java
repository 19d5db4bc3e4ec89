package dev.botyard.engine.mining;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Ending;
import dev.botyard.engine.Event;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningSetup.GivenRobot;
import dev.botyard.engine.mining.board.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What holds in every duel: any rules, a small crowded board, and programs that may pass the budget. */
class DuelPropertiesTest {
    private static final int TURNS = 6;

    record Plan(Seed seed, MiningPosition start, List<List<Program>> turns) {}

    record Outcome(Position position, Ending ending, List<Event> events, List<List<Program>> played) {}

    @Property(seed = "1", tries = 300)
    void energyIsNeverNegative(@ForAll("plans") Plan plan) {
        assertThat(play(plan, match -> match).events()).allMatch(event -> ((MiningEvent) event).energy() >= 0);
    }

    @Property(seed = "2", tries = 300)
    void everyPointScoredIsOreGoneFromTheBoard(@ForAll("plans") Plan plan) {
        MiningPosition end = (MiningPosition) play(plan, match -> match).position();

        assertThat(end.score(0) + end.score(1)).isEqualTo(ore(plan.start()) - ore(end));
    }

    @Property(seed = "3", tries = 300)
    void aReplayOfThePlayedProgramsEqualsTheGame(@ForAll("plans") Plan plan) {
        Outcome game = play(plan, match -> match);

        assertThat(play(new Plan(plan.seed(), plan.start(), game.played()), match -> match))
                .isEqualTo(game);
    }

    @Property(seed = "4", tries = 300)
    void resumingEachTurnEqualsOneLongMatch(@ForAll("plans") Plan plan) {
        assertThat(play(plan, match -> Mining.GAME.resume(plan.seed(), match.position())))
                .isEqualTo(play(plan, match -> match));
    }

    @Property(seed = "5", tries = 300)
    void pastingEachPositionBackInEqualsOneLongMatch(@ForAll("plans") Plan plan) {
        Outcome pasted = play(
                plan,
                match -> Mining.GAME.resume(
                        plan.seed(), pasted((MiningPosition) match.position()).start(plan.seed())));

        assertThat(pasted).isEqualTo(play(plan, match -> match));
    }

    @Property(seed = "6", tries = 300)
    void aRunWithoutEventsEndsAlike(@ForAll("plans") Plan plan) {
        Match silent = Mining.GAME.resume(plan.seed(), plan.start());
        for (int turn = 0; silent.ending() == null; turn++) {
            silent.play(plan.turns().get(turn), EventSink.NONE);
        }

        assertThat(silent.position()).isEqualTo(play(plan, match -> match).position());
    }

    @Property(seed = "7", tries = 600)
    void aHouseBotKeepsToTheBudgetAndChangesNothing(@ForAll("plans") Plan plan, @ForAll boolean expert) {
        Match match = Mining.GAME.resume(plan.seed(), plan.start());
        Program program = match.houseBotProgram(expert ? "expert" : "greedy", 1);

        assertThat(plan.start().rules().reviewSubmission(program).errors()).isEmpty();
        assertThat(MiningProgram.fromText(program.toString())).isEqualTo(program);
        assertThat(match.position()).isEqualTo(plan.start());
    }

    @Property(seed = "8", tries = 100)
    void eachTrialEqualsAMatchOfItsOwn(@ForAll("plans") Plan plan, @ForAll boolean asSeat0) {
        MiningProgram reply = (MiningProgram) plan.turns().get(0).get(1);
        Match game = Mining.GAME.resume(plan.seed(), plan.start());
        for (int turn = 0; game.ending() == null; turn++) {
            MiningPosition position = (MiningPosition) game.position();
            Trials trials = new Trials(position, asSeat0 ? 0 : 1, reply);
            for (List<Program> programs : plan.turns()) {
                MiningProgram candidate = (MiningProgram) programs.get(0);
                Match alone = Mining.GAME.resume(plan.seed(), position);
                alone.play(asSeat0 ? List.of(candidate, reply) : List.of(reply, candidate), EventSink.NONE);
                MiningPosition next = (MiningPosition) alone.position();

                assertThat(trials.play(candidate, true))
                        .isEqualTo(new Trials.Outcome(next.robots(), alone.ending(), next));
                assertThat(trials.play(candidate, false))
                        .isEqualTo(new Trials.Outcome(next.robots(), alone.ending(), null));
            }
            game.play(plan.turns().get(turn), EventSink.NONE);
        }
    }

    @Provide
    Arbitrary<Plan> plans() {
        Arbitrary<String> actions =
                Arbitraries.of("forward", "backward", "left", "right", "mine", "place", "mine forward");
        Arbitrary<String> loops = Combinators.combine(
                        Arbitraries.integers().between(1, 10), actions.list().ofMaxSize(3))
                .as((times, body) -> "loop " + times + " {" + String.join(" ", body) + "}");
        Arbitrary<Program> programs = Arbitraries.oneOf(actions, loops)
                .list()
                .ofMaxSize(8)
                .map(blocks -> MiningProgram.fromText(String.join(" ", blocks)));
        Arbitrary<String> tiles = Arbitraries.of(".", "?", "?", "~", "#", "c", "s", "g")
                .list()
                .ofSize(18)
                .map(list -> String.join("", list));
        return Combinators.combine(
                        Arbitraries.longs(),
                        rules(),
                        tiles,
                        programs.list().ofSize(2).list().ofSize(TURNS))
                .as((number, rules, around, turns) -> {
                    Seed seed = new Seed(number.toString());
                    return new Plan(seed, setup(rules, around).start(seed), turns);
                });
    }

    private static Arbitrary<MiningRules> rules() {
        return Arbitraries.integers()
                .between(0, 12)
                .list()
                .ofSize(10)
                .map(n -> new MiningRules(
                        TURNS,
                        20 + 10 * n.get(0),
                        0,
                        0,
                        1 + n.get(1),
                        10 * n.get(2),
                        3 * n.get(3),
                        n.get(4),
                        n.get(5),
                        n.get(6),
                        n.get(7),
                        10 * n.get(8),
                        1 + n.get(9),
                        true));
    }

    private static MiningSetup setup(MiningRules rules, String around) {
        String tiles = around.substring(0, 6) + "." + around.substring(6, 12) + "." + around.substring(12);
        List<String> rows = IntStream.range(0, 4)
                .mapToObj(y -> tiles.substring(5 * y, 5 * y + 5))
                .toList();
        List<GivenRobot> robots = List.of(
                new GivenRobot(new Cell(1, 1), Facing.EAST, null, null, List.of()),
                new GivenRobot(new Cell(3, 2), Facing.WEST, null, null, List.of()));
        return new MiningSetup(rules, 1, null, rows, robots, List.of());
    }

    /** Plays to the end. After each turn, {@code next} gives the match that plays the following one. */
    private static Outcome play(Plan plan, UnaryOperator<Match> next) {
        List<Event> events = new ArrayList<>();
        List<List<Program>> played = new ArrayList<>();
        Match match = Mining.GAME.resume(plan.seed(), plan.start());
        for (int turn = 0; ; turn++) {
            match.play(plan.turns().get(turn), events::add);
            played.add(List.of(asStored(match.played(0)), asStored(match.played(1))));
            if (match.ending() != null) {
                return new Outcome(match.position(), match.ending(), events, played);
            }
            match = next.apply(match);
        }
    }

    /** What a player can copy from a snapshot: all but the chests' contents. */
    private static MiningSetup pasted(MiningPosition position) {
        List<GivenRobot> robots = position.robots().stream()
                .map(robot ->
                        new GivenRobot(robot.at(), robot.facing(), robot.energy(), robot.score(), robot.effects()))
                .toList();
        return new MiningSetup(
                position.rules(),
                position.turn(),
                position.firstSeat(),
                position.board().rows(),
                robots,
                List.of());
    }

    private static Program asStored(Program played) {
        return MiningProgram.fromBlocks(((MiningProgram) played).blocks());
    }

    private static int ore(MiningPosition position) {
        return position.board().toString().chars().map(Tile::points).sum();
    }
}
