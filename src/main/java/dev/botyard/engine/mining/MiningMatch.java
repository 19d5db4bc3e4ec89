package dev.botyard.engine.mining;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.board.ActionListener;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.RobotState;
import dev.botyard.engine.mining.bots.ExpertBot;
import dev.botyard.engine.mining.bots.GreedyBot;
import dev.botyard.engine.mining.bots.HouseBot;
import dev.botyard.engine.mining.script.Outlook;
import dev.botyard.engine.mining.script.SeatRunner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The course of a duel: ticks, turns and endings. */
final class MiningMatch implements Match {
    private static final String POINT_LIMIT = "point_limit";
    private static final String TURN_LIMIT = "turn_limit";

    private final MiningRules rules;
    private final BoardState state;
    private final MiningProgram[] played = {MiningProgram.EMPTY, MiningProgram.EMPTY};
    private final SeatRunner[] runners;
    private int turn;
    private int firstSeat;
    private @Nullable Ending ending;
    private long effort;

    MiningMatch(Seed seed, MiningPosition position) {
        rules = position.rules();
        Board board = position.board();
        state = new BoardState(rules, board.grid(), board.copyOfTiles(), position.robots(), position.chests());
        runners = new SeatRunner[] {
            new SeatRunner(seed, 0, position.scripts().get(0)),
            new SeatRunner(seed, 1, position.scripts().get(1))
        };
        turn = position.turn();
        firstSeat = position.firstSeat();
    }

    /** Takes on the state of a match that began from the same position. The effort so far still counts. */
    void goBackTo(MiningMatch earlier) {
        state.copy(earlier.state);
        runners[0].goBackTo(earlier.runners[0]);
        runners[1].goBackTo(earlier.runners[1]);
        turn = earlier.turn;
        firstSeat = earlier.firstSeat;
        ending = earlier.ending;
    }

    @Override
    public void play(List<Program> programs, EventSink events) {
        if (ending != null) {
            throw new IllegalStateException("The duel has ended");
        }
        play(choose(0, programs.get(0)), choose(1, programs.get(1)), events);
    }

    /** The blocks that a program comes to in the open turn. A script runs, and changes its seat's memory. */
    MiningProgram choose(int seat, Program program) {
        if (program instanceof MiningScript script) {
            return new MiningProgram(runners[seat].run(script.script(), new Outlook(state, seat, turn, firstSeat)));
        }
        runners[seat].rest();
        return (MiningProgram) (program instanceof BotProgram bot ? houseBotProgram(bot.name(), seat) : program);
    }

    void play(MiningProgram seat0, MiningProgram seat1, EventSink events) {
        played[0] = seat0.cutTo(rules.blockBudget());
        played[1] = seat1.cutTo(rules.blockBudget());
        ActionListener listener =
                events.listening() ? new EventEmitter(events, state.grid, played) : ActionListener.SILENT;
        runSideBySide(listener);
        if (ending != null) {
            return;
        }
        if (turn >= rules.turnLimit()) {
            endOnScores();
        } else {
            openNextTurn(listener);
        }
    }

    private void runSideBySide(ActionListener listener) {
        int ticks = Math.max(played[0].ticks(), played[1].ticks());
        effort += 1 + played[0].ticks() + played[1].ticks();
        for (int tick = 0; tick < ticks && ending == null; tick++) {
            listener.tick(tick);
            act(firstSeat, tick, listener);
            act(1 - firstSeat, tick, listener);
        }
    }

    private void act(int seat, int tick, ActionListener listener) {
        if (ending == null && tick < played[seat].ticks()) {
            RobotState robot = state.robot(seat);
            state.perform(robot, played[seat].actionAt(tick), listener);
            if (robot.score >= rules.pointLimit()) {
                ending = Ending.won(POINT_LIMIT, seat);
            }
        }
    }

    private void endOnScores() {
        int lead = score(0) - score(1);
        ending = lead == 0 ? Ending.of(TURN_LIMIT) : Ending.won(TURN_LIMIT, lead > 0 ? 0 : 1);
    }

    private void openNextTurn(ActionListener listener) {
        turn++;
        firstSeat = 1 - firstSeat;
        for (int seat = 0; seat < Mining.SEATS; seat++) {
            RobotState robot = state.robot(seat);
            robot.energy += rules.rechargeEnergy();
            listener.recharged(robot, rules.rechargeEnergy());
        }
    }

    @Override
    public Program played(int seat) {
        return played[seat];
    }

    @Override
    public @Nullable Message error(int seat) {
        return runners[seat].error();
    }

    @Override
    public Program houseBotProgram(String bot, int seat) {
        return switch (bot) {
            case Mining.IDLE -> MiningProgram.EMPTY;
            case Mining.GREEDY -> programOf(new GreedyBot(state.withoutSecrets(), seat));
            case Mining.EXPERT -> programOf(new ExpertBot(state.withoutSecrets(), seat, turn));
            default -> throw new IllegalArgumentException("No house bot is called " + bot);
        };
    }

    private Program programOf(HouseBot bot) {
        MiningProgram program = new MiningProgram(bot.program());
        effort += HouseBot.EFFORT_PER_SEARCH_STEP * bot.searchSteps();
        return program;
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public int score(int seat) {
        return state.robot(seat).score;
    }

    List<Robot> robots() {
        return state.robots();
    }

    @Override
    public @Nullable Ending ending() {
        return ending;
    }

    @Override
    public MiningPosition position() {
        Board board = new Board(state.grid, state.copyOfTiles());
        List<ScriptMemory> scripts = List.of(runners[0].memory(), runners[1].memory());
        return new MiningPosition(rules, turn, firstSeat, board, state.robots(), state.unopenedChests(), scripts);
    }

    @Override
    public long effort() {
        return effort + runners[0].effort() + runners[1].effort();
    }
}
