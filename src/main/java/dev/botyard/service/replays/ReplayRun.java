package dev.botyard.service.replays;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Event;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.play.PastTurn;
import dev.botyard.service.play.ScriptedGame;
import dev.botyard.service.play.history.Recordings;
import dev.botyard.service.replays.Replay.Difference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a replay's turns again, a turn a step, until one differs from what was recorded. */
final class ReplayRun implements ComputePool.Work {
    /** About what compiling a long script costs, in operations. A file could change its script in every turn. */
    private static final long EFFORT_PER_SCRIPT = 250_000;

    private record NumberedScript(int number, Program script) {}

    private final Replay replay;
    private final ReplayJudge.Trace trace;
    private final Match match;
    private int next;
    private boolean scriptFailed;
    private long extraEffort;

    /** By seat. Only its last script is kept compiled, since a file may hold thousands. */
    private final Map<Integer, NumberedScript> lastScripts = new HashMap<>();

    private @Nullable Difference difference;

    ReplayRun(Replay replay, ReplayJudge.Trace trace) {
        this.replay = replay;
        this.trace = trace;
        this.match = replay.module().game().resume(replay.seed(), replay.start());
    }

    /** Null once the whole replay has been played and holds. */
    @Nullable
    Difference difference() {
        return difference;
    }

    @Override
    public boolean step() {
        if (next == replay.turns().size()) {
            difference = new ReplayEnding(replay, match, scriptFailed).difference();
            return false;
        }
        difference = play(replay.turns().get(next), "/turns/" + next);
        next++;
        return difference == null;
    }

    @Override
    public long effort() {
        return match.effort() + extraEffort;
    }

    private @Nullable Difference play(Recordings.Turn turn, String pointer) {
        int number = match.turn();
        if (match.ending() != null || scriptFailed) {
            return new Difference(number, pointer, "The game ends in turn " + number + ", and the file goes on.");
        }
        if (turn.number() != number) {
            return new Difference(
                    number,
                    pointer + "/turn",
                    "Turn " + number + " comes next, and the file has " + turn.number() + ".");
        }
        List<Program> programs = new ArrayList<>();
        for (int seat = 0; seat < turn.plays().size(); seat++) {
            Recordings.Play play = turn.plays().get(seat);
            String illegal = whyIllegal(play.played());
            if (illegal != null) {
                return new Difference(number, pointer + "/seats/" + seat + "/program", illegal);
            }
            Program program = programOf(seat, play);
            if (program != null) {
                programs.add(program);
            }
        }
        // The failure of a script that the file does not hold is taken as recorded. It changed nothing.
        scriptFailed = programs.size() < turn.plays().size();
        List<Event> events = new ArrayList<>();
        boolean traced = trace.wants(number);
        if (!scriptFailed) {
            match.play(programs, traced ? events::add : EventSink.NONE);
        }
        if (traced) {
            trace.take(new PastTurn(number, playsIn(turn), events, match.position()));
        }
        return compare(turn, pointer);
    }

    private @Nullable String whyIllegal(@Nullable Program played) {
        if (played == null) {
            return replay.module() instanceof ScriptedGame
                    ? null
                    : "Every seat has a program in every turn of this game.";
        }
        return replay.start().rules().reviewSubmission(played).errors().stream()
                .map(error -> "The rules do not allow this program. " + error.detail())
                .findFirst()
                .orElse(null);
    }

    private @Nullable Program programOf(int seat, Recordings.Play play) {
        IntFunction<Program> scripts = replay.script();
        Integer number = play.script();
        if (scripts == null || number == null) {
            return play.played();
        }
        NumberedScript last = lastScripts.get(seat);
        if (last == null || last.number() != number) {
            last = new NumberedScript(number, scripts.apply(number));
            lastScripts.put(seat, last);
            extraEffort += EFFORT_PER_SCRIPT;
        }
        return last.script();
    }

    private @Nullable Program played(int seat) {
        return scriptFailed ? null : match.played(seat);
    }

    private List<PastTurn.SeatPlay> playsIn(Recordings.Turn turn) {
        return IntStream.range(0, turn.plays().size())
                .mapToObj(seat -> new PastTurn.SeatPlay(
                        seat,
                        turn.plays().get(seat).origin(),
                        played(seat),
                        null,
                        match.score(seat),
                        match.error(seat)))
                .toList();
    }

    private String scriptsError(int seat) {
        Ending ending = match.ending();
        Message error = ending != null && ending.error() != null ? ending.error() : match.error(seat);
        return error == null || error.at() == null ? "" : " Line " + error.at().line() + ": " + error.detail();
    }

    private @Nullable Difference compare(Recordings.Turn turn, String pointer) {
        for (int seat = 0; seat < turn.plays().size(); seat++) {
            Recordings.Play play = turn.plays().get(seat);
            if (!Objects.equals(played(seat), play.played())) {
                return new Difference(
                        turn.number(),
                        pointer + "/seats/" + seat + "/program",
                        played(seat) == null || match.error(seat) != null
                                ? "The script fails in turn " + turn.number() + ", and the file has a move."
                                        + scriptsError(seat)
                                : "The script's move in turn " + turn.number() + " is not the one in the file.");
            }
            if (match.score(seat) != play.score()) {
                return new Difference(
                        turn.number(),
                        pointer + "/seats/" + seat + "/score",
                        "Seat " + seat + " has a score of " + match.score(seat) + " after turn " + turn.number()
                                + ", and the file says " + play.score() + ".");
            }
        }
        return null;
    }
}
