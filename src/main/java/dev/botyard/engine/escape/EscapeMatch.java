package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Key;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Interpreter;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.littlepython.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of a turn, its score and the ways in which a game ends. */
final class EscapeMatch implements Match {
    private static final String CAUGHT = "caught";
    private static final String HIT_HEAP = "hit_heap";

    private final int turnLimit;
    private final Floor floor;
    private final Key levels;
    private final Key teleports;
    private final Key scripts;
    private final Interpreter interpreter;
    private final @Nullable ScriptProgram expert;
    private final Readings readings = new Readings();
    private int turn;
    private int level;
    private int score;
    private long effort;
    private @Nullable Move played;
    private @Nullable Ending ending;

    EscapeMatch(Seed seed, EscapePosition position, @Nullable ScriptProgram expert) {
        this.turnLimit = position.rules().turnLimit();
        this.floor = new Floor(position);
        this.levels = Floor.levelKey(seed);
        this.teleports = seed.key("teleport");
        this.scripts = seed.key("script");
        this.interpreter = new Interpreter(position.variables(), position.operationsUsed(), scripts);
        this.expert = expert;
        this.turn = position.turn();
        this.level = position.level();
        this.score = position.score();
    }

    @Override
    public void play(List<Program> programs, EventSink events) {
        if (ending != null) {
            throw new IllegalStateException("The game has ended: " + ending.reason());
        }
        effort += 1 + floor.robotCount();
        Program program = programs.get(0);
        Move move = program instanceof ScriptProgram script ? run(script) : (Move) program;
        played = move;
        if (move != null) {
            movePlayer(move, events);
            resolve(events);
        }
    }

    /** Null if the script failed, which ends the game. */
    private @Nullable Move run(ScriptProgram program) {
        try {
            return choiceOf(program, interpreter);
        } catch (ScriptError error) {
            ending = new Ending("script_error", null, ScriptProgram.message(error.diagnostic()));
            return null;
        }
    }

    private Move choiceOf(ScriptProgram program, Interpreter runner) {
        return Move.ofCode(
                runner.run(program.script(), readings.read(floor, level).values(), turn));
    }

    private void movePlayer(Move move, EventSink events) {
        int from = floor.player();
        int to = move == Move.TELEPORT
                ? floor.grid().randomPlace(teleports.stream(turn))
                : floor.grid().step(from, move);
        floor.putPlayer(to);
        if (events.listening()) {
            events.accept(moveEvent(move, Grid.cell(from), Grid.cell(to)));
        }
    }

    private static EscapeEvent moveEvent(Move move, Cell from, Cell to) {
        if (move == Move.TELEPORT) {
            return new EscapeEvent.Teleported(from, to);
        }
        return from.equals(to) ? new EscapeEvent.Stayed(from) : new EscapeEvent.Moved(from, to);
    }

    private void resolve(EventSink events) {
        int player = floor.player();
        if (floor.hasRobot(player)) {
            die(CAUGHT, events);
        } else if (floor.hasHeap(player)) {
            die(HIT_HEAP, events);
        } else if (player == floor.stairs()) {
            survive(descend(events));
        } else {
            floor.chase(events);
            if (floor.hasRobot(player)) {
                die(CAUGHT, events);
            } else {
                survive(floor.crash(events));
            }
        }
    }

    /** Returns the points for the level that is left. */
    private int descend(EventSink events) {
        int points = Scoring.PER_LEVEL * level;
        level++;
        floor.layOut(level, levels);
        if (events.listening()) {
            events.accept(new EscapeEvent.Descended(Grid.cell(floor.player()), level, points));
        }
        return points;
    }

    private void survive(int points) {
        score += Scoring.PER_TURN + points;
        if (turn >= turnLimit) {
            ending = Ending.of("turn_limit");
        } else {
            turn++;
        }
    }

    private void die(String reason, EventSink events) {
        ending = Ending.of(reason);
        if (events.listening()) {
            events.accept(new EscapeEvent.Died(Grid.cell(floor.player()), reason));
        }
    }

    @Override
    public @Nullable Program played(int seat) {
        return played;
    }

    @Override
    public Program houseBotProgram(String bot, int seat) {
        if (expert == null || !bot.equals(Escape.EXPERT)) {
            return Words.constant(EscapeBot.class, bot).choose(floor);
        }
        // Apart from the game's variables and operations, so that no given position can make it fail.
        Interpreter own = new Interpreter(Variables.NONE, 0, scripts);
        Move move = choiceOf(expert, own);
        effort += own.effort();
        return move;
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public int score(int seat) {
        return score;
    }

    @Override
    public @Nullable Ending ending() {
        return ending;
    }

    @Override
    public EscapePosition position() {
        return floor.position(turn, level, score, interpreter.variables(), interpreter.operationsUsed());
    }

    @Override
    public long effort() {
        return effort + interpreter.effort();
    }
}
