package dev.botyard.service.play.turns;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Game;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.store.StoredGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays the next turns of a stored game in memory. It touches no row, so it can run outside the game's lock. */
final class TurnRun implements ComputePool.Work {
    private static final int TURNS_PER_CHECKPOINT = 100;

    /** One seat's part in one turn: the program that it brought, and what came of it. */
    record Play(
            int turn,
            int seat,
            Origin origin,
            Program brought,
            @Nullable Program played,
            int score,
            @Nullable Message error) {}

    private record Hand(
            @Nullable String bot,
            @Nullable Program submission,
            @Nullable Program draft) {}

    private record Choice(Origin origin, Program program) {}

    /** The game's revision when these turns were planned. They are good only while it stands. */
    final long revision;

    final List<Play> plays = new ArrayList<>();
    /** By turn, as they are stored: that leaves out a script's variables, which thirty of them could not hold. */
    final Map<Integer, String> checkpoints = new TreeMap<>();

    final Match match;

    private final GameCodec codec;
    private final Game game;
    private final List<Hand> hands;
    private final int count;
    private int played;

    TurnRun(StoredGame stored, int count) {
        this.revision = stored.revisionAsRead;
        this.count = count;
        this.codec = stored.codec;
        this.game = stored.codec.game();
        this.match = game.resume(new Seed(stored.row.seed), stored.position());
        this.hands = stored.seats.stream()
                .map(seat -> new Hand(seat.bot, stored.program(seat.finalProgram()), stored.program(seat.draft)))
                .toList();
    }

    /** Whether a player decides how long this takes, by a script or by a count. */
    boolean isUntrusted() {
        return count > 1
                || hands.stream()
                        .map(hand -> hand.submission() != null ? hand.submission() : hand.draft())
                        .anyMatch(program -> program != null && program.isScript());
    }

    boolean needsThought() {
        return isUntrusted() || hands.stream().anyMatch(hand -> hand.bot() != null);
    }

    /** Each seat's part in the last turn that was played. */
    List<Play> lastTurn() {
        return plays.subList(plays.size() - hands.size(), plays.size());
    }

    @Override
    public boolean step() {
        int turn = match.turn();
        List<Choice> choices =
                IntStream.range(0, hands.size()).mapToObj(this::choose).toList();
        match.play(choices.stream().map(Choice::program).toList(), EventSink.NONE);
        for (int seat = 0; seat < choices.size(); seat++) {
            Choice choice = choices.get(seat);
            plays.add(new Play(
                    turn,
                    seat,
                    choice.origin(),
                    choice.program(),
                    match.played(seat),
                    match.score(seat),
                    match.error(seat)));
        }
        played++;
        if (match.ending() != null) {
            return false;
        }
        if (turn % TURNS_PER_CHECKPOINT == 0) {
            checkpoints.put(match.turn(), codec.writeCheckpoint(match.position()));
        }
        return played < count;
    }

    @Override
    public long effort() {
        return match.effort();
    }

    private Choice choose(int seat) {
        Hand hand = hands.get(seat);
        if (hand.bot() != null) {
            return new Choice(Origin.BOT, match.houseBotProgram(hand.bot(), seat));
        }
        if (hand.submission() != null && played == 0) {
            return new Choice(Origin.SUBMITTED, hand.submission());
        }
        if (hand.draft() != null
                && (played == 0 || game.keepsDrafts() || hand.draft().isScript())) {
            return new Choice(Origin.DRAFT, hand.draft());
        }
        return new Choice(Origin.NONE, game.idleProgram());
    }
}
