package dev.botyard.engine.escape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Event;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EscapePropertiesTest {
    private static final ScriptProgram DIARY = new ScriptProgram("""
            if not n { seen = [] }
            seen[n % 7] = [numbots, rand]
            n = n + 1
            if rand % 2 { move = x_dir } else { move = y_dir }
            """);

    /** A game on a small floor, in which the script is replaced now and then. */
    private record RandomGame(Seed seed, EscapePosition start, List<Program> programs) {
        static RandomGame of(long number) throws IOException {
            Random random = new Random(number);
            Seed seed = new Seed("game " + number);
            EscapeRules rules = new EscapeRules(
                    5 + random.nextInt(30),
                    5 + random.nextInt(20),
                    random.nextBoolean(),
                    random.nextInt(5),
                    60,
                    CrashScoring.values()[random.nextInt(2)]);
            List<Program> choices =
                    List.of(example("jumper"), example("planner"), example("planner"), DIARY, Move.STAY);
            List<Program> programs = new ArrayList<>();
            while (programs.size() < rules.turnLimit()) {
                programs.addAll(
                        Collections.nCopies(1 + random.nextInt(5), choices.get(random.nextInt(choices.size()))));
            }
            return new RandomGame(seed, EscapeSetup.of(rules).start(seed), programs);
        }

        Match resume(Position position) {
            return Escape.GAME.resume(seed, position);
        }

        List<Event> playTurn(Match match) {
            List<Event> events = new ArrayList<>();
            match.play(List.of(programs.get(match.turn() - 1)), events::add);
            return events;
        }
    }

    @Property(tries = 150, seed = "1")
    void aReplayByMovesEqualsTheGame(@ForAll long number) throws IOException {
        RandomGame game = RandomGame.of(number);
        Match match = game.resume(game.start());
        Match replay = game.resume(game.start());
        while (match.ending() == null) {
            List<Event> events = game.playTurn(match);
            List<Event> replayed = new ArrayList<>();
            replay.play(List.of(match.played(0)), replayed::add);

            assertThat(replayed).isEqualTo(events);
            assertThat(replay.score(0)).isEqualTo(match.score(0));
            assertThat(replay.ending()).isEqualTo(match.ending());
        }
    }

    @Property(tries = 150, seed = "2")
    void resumingEveryTurnEqualsOneLongMatch(@ForAll long number) throws IOException {
        RandomGame game = RandomGame.of(number);
        Match match = game.resume(game.start());
        Position stored = game.start();
        while (match.ending() == null) {
            Match resumed = game.resume(stored);

            assertThat(game.playTurn(resumed)).isEqualTo(game.playTurn(match));
            stored = resumed.position();
            assertThat(stored).isEqualTo(match.position());
            assertThat(resumed.ending()).isEqualTo(match.ending());
        }
    }

    @Property(tries = 150, seed = "3")
    void nobodyListeningChangesNothing(@ForAll long number) throws IOException {
        RandomGame game = RandomGame.of(number);
        Match traced = game.resume(game.start());
        Match silent = game.resume(game.start());
        while (traced.ending() == null) {
            silent.play(List.of(game.programs().get(silent.turn() - 1)), EventSink.NONE);
            game.playTurn(traced);
        }

        assertThat(silent.position()).isEqualTo(traced.position());
    }

    @Property(tries = 150, seed = "4")
    void aRunningGameCanBePastedIn(@ForAll long number) throws IOException {
        RandomGame game = RandomGame.of(number);
        for (Match match = game.resume(game.start()); match.ending() == null; game.playTurn(match)) {
            EscapePosition now = (EscapePosition) match.position();
            EscapeSetup pasted = new EscapeSetup(
                    now.rules(),
                    now.turn(),
                    now.level(),
                    now.score(),
                    now.player(),
                    now.stairs(),
                    now.robots(),
                    now.heaps(),
                    now.variables().numbers(),
                    now.variables().arrays());

            assertThat(pasted.start(game.seed()))
                    .usingRecursiveComparison()
                    .ignoringFields("operationsUsed")
                    .isEqualTo(now);
        }
    }

    static ScriptProgram example(String name) throws IOException {
        try (InputStream source = Escape.class.getResourceAsStream("/conformance/scripts/" + name + ".lp")) {
            return new ScriptProgram(new String(source.readAllBytes(), UTF_8));
        }
    }
}
