package dev.botyard.games.nim;

import dev.botyard.engine.Event;
import dev.botyard.engine.Game;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rule;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The rules of a small game that exists only in the tests. There is a heap of stones. In each turn both seats take one
 * to three, seat 0 first in odd turns and seat 1 in even ones. Whoever takes the last stone wins.
 */
final class Nim implements Game {
    static final Nim GAME = new Nim();
    static final Rule.Whole STONES = new Rule.Whole("stones", 21, 1, 1000, "The stones in the heap at the start.");
    static final Rule.Whole SECONDS = new Rule.Whole("seconds", 30, 0, 3600, "The time for a turn; 0 for no clock.");

    record Take(int stones) implements Program {
        @Override
        public boolean isScript() {
            return false;
        }
    }

    record Taken(int seat, int stones) implements Event {}

    record Settings(int stones, int seconds) implements Rules {
        static Settings of(Map<String, ?> values) {
            Rule.check(GAME.ruleBook(), values);
            return new Settings(STONES.in(values), SECONDS.in(values));
        }

        @Override
        public Map<String, Object> values() {
            return Map.of(STONES.name(), stones, SECONDS.name(), seconds);
        }

        @Override
        public int turnLimit() {
            return stones;
        }

        @Override
        public Duration codingTime(boolean firstTurn) {
            return seconds == 0 ? null : Duration.ofSeconds(seconds);
        }

        @Override
        public Review reviewSubmission(Program program) {
            int wanted = ((Take) program).stones();
            Message fault = Message.of("/take", "out_of_range", "Take one, two or three stones.");
            return new Review(null, wanted >= 1 && wanted <= 3 ? List.of() : List.of(fault), List.of());
        }

        @Override
        public Review reviewDraft(Program program) {
            return reviewSubmission(program);
        }
    }

    /** A seat's score is the number of stones that it has taken. */
    record Heap(Settings rules, int turn, int left, List<Integer> taken) implements Position {
        @Override
        public int score(int seat) {
            return taken.get(seat);
        }
    }

    @Override
    public String type() {
        return "nim";
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public List<Rule<?>> ruleBook() {
        return List.of(STONES, SECONDS);
    }

    @Override
    public List<String> houseBots() {
        return List.of("hungry");
    }

    @Override
    public Program idleProgram() {
        return new Take(1);
    }

    @Override
    public boolean keepsDrafts() {
        return false;
    }

    @Override
    public Match resume(Seed seed, Position position) {
        return new NimMatch((Heap) position);
    }
}
