package dev.botyard.service.replays;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.history.Recordings;
import dev.botyard.service.play.lobby.Invitations;
import dev.botyard.service.play.turns.Forfeits;
import dev.botyard.service.replays.Replay.Difference;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges a replay's result once all its turns have been played. An ending that no move explains is taken as recorded,
 * provided that it could have happened.
 *
 * @param hiddenScriptFailed whether the last turn has no move and no script to run
 */
record ReplayEnding(Replay replay, Match match, boolean hiddenScriptFailed) {
    @Nullable
    Difference difference() {
        int turn = match.turn();
        String fault = faultInResult();
        if (fault != null) {
            return new Difference(turn, "/result", fault);
        }
        if (replay.endTurn() != null && replay.endTurn() != turn) {
            return new Difference(
                    turn,
                    "/endTurn",
                    "The game ends in turn " + turn + ", and the file says " + replay.endTurn() + ".");
        }
        for (int seat = 0; seat < replay.scores().size(); seat++) {
            if (replay.scores().get(seat) != match.score(seat)) {
                return new Difference(
                        turn,
                        "/seats/" + seat + "/score",
                        "Seat " + seat + " ends with a score of " + match.score(seat) + ", and the file says "
                                + replay.scores().get(seat) + ".");
            }
        }
        return null;
    }

    private @Nullable String faultInResult() {
        Ending recorded = replay.ending();
        // A forfeit overrules whatever else its turn led to.
        if (recorded.equals(forfeit())) {
            return null;
        }
        Ending played = hiddenScriptFailed ? new Ending("script_error", null, recorded.error()) : match.ending();
        if (played == null) {
            return couldComeFromOutside(recorded)
                    ? null
                    : "The moves do not end the game, and nothing else could end it with " + describe(recorded) + ".";
        }
        if (!played.reason().equals(recorded.reason()) || !Objects.equals(played.winner(), recorded.winner())) {
            return "The game ends with " + describe(played) + ", and the file says " + describe(recorded) + ".";
        }
        return recorded.error() == null || isSame(recorded.error(), played.error())
                ? null
                : "The game does not end with the script's error that the file has.";
    }

    private boolean couldComeFromOutside(Ending ending) {
        Integer winner = ending.winner();
        boolean duel = replay.module().game().seats() == 2;
        boolean seatWon = duel && winner != null && (winner == 0 || winner == 1);
        return ending.error() == null
                && switch (ending.reason()) {
                    case "resigned" -> duel ? seatWon : winner == null;
                    case Forfeits.REASON -> duel && forfeit() == null && (seatWon || winner == null);
                    // An app may cancel its game in any turn.
                    case "abandoned", "cancelled" -> winner == null;
                    case Invitations.DECLINED ->
                        winner == null && replay.turns().isEmpty();
                    default -> false;
                };
    }

    /** The forfeit that the last two turns would bring about in a competitive game. */
    private @Nullable Ending forfeit() {
        List<Recordings.Turn> turns = replay.turns();
        if (turns.size() < 2) {
            return null;
        }
        List<Recordings.Turn> lastTwo = turns.subList(turns.size() - 2, turns.size());
        int seats = replay.module().game().seats();
        List<Integer> present = IntStream.range(0, seats)
                .filter(seat ->
                        lastTwo.stream().anyMatch(turn -> turn.plays().get(seat).origin() != Origin.NONE))
                .boxed()
                .toList();
        return seats == 2 ? Forfeits.leaving(present, seats) : null;
    }

    /** The sentence is left out, since a later release may word it better. */
    private static boolean isSame(Message recorded, @Nullable Message played) {
        return played != null
                && recorded.code().equals(played.code())
                && (recorded.at() == null
                        || played.at() == null
                        || recorded.at().equals(played.at()));
    }

    private static String describe(Ending ending) {
        return Spelling.quote(ending.reason())
                + (ending.winner() == null ? " and no winner" : " and a win for seat " + ending.winner());
    }
}
