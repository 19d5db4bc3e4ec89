package dev.botyard.faults;

import static dev.botyard.faults.Finding.Kind.DOUBLED_GAME;
import static dev.botyard.faults.Finding.Kind.DOUBLED_TURN;
import static dev.botyard.faults.Finding.Kind.LOST_DRAFT;
import static dev.botyard.faults.Finding.Kind.LOST_GAME;
import static dev.botyard.faults.Finding.Kind.LOST_SUBMISSION;
import static dev.botyard.faults.Finding.Kind.REFUSED_YET_PLAYED;
import static dev.botyard.faults.Finding.Kind.SKIPPED_TURN;
import static dev.botyard.faults.Finding.Kind.STUCK_GAME;
import static dev.botyard.faults.Finding.Kind.UNTRUE_SNAPSHOT;
import static dev.botyard.faults.Finding.Kind.UNTRUE_STREAM;
import static dev.botyard.faults.Finding.Kind.WRONG_REPLAY;
import static dev.botyard.faults.Finding.Kind.WRONG_RESULT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.faults.Stored.Move;
import dev.botyard.faults.Told.Slot;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.Origin;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Compares what a game's clients were told with what is stored, and what is stored with what the engine makes of it. */
final class Checker {
    private final Told told;
    private final Stored stored;
    private final GameCodec codec;
    private final List<Finding> findings;

    private Checker(Told told, Stored stored, List<Finding> findings) {
        this.told = told;
        this.stored = stored;
        this.codec = stored.codec();
        this.findings = findings;
    }

    static List<Finding> check(List<Told> games, Connection database) throws SQLException {
        List<Finding> findings = new ArrayList<>();
        Map<String, Stored> unclaimed = Stored.readAll(database);
        for (Told told : games) {
            Stored stored = unclaimed.remove(told.id());
            if (stored == null) {
                findings.add(new Finding(LOST_GAME, told.id(), "its creation was answered"));
            } else {
                new Checker(told, stored, findings).check();
            }
        }
        unclaimed.keySet().forEach(id -> findings.add(new Finding(DOUBLED_GAME, id, "no client was told of it")));
        return findings;
    }

    private void check() {
        require(stored.ending() != null, STUCK_GAME, "it has not ended");
        checkPrograms();
        checkEachTurnHadACause();
        checkSnapshots();
        if (told.format().players > 0) {
            checkStream();
        }
        if (hasEveryTurn()) {
            replay();
        }
    }

    /** A client retries until it is answered, so a submission is stored if and only if it was accepted. */
    private void checkPrograms() {
        told.submissions()
                .forEach((slot, source) -> require(wasPlayed(slot, Origin.SUBMITTED, source), LOST_SUBMISSION, slot));
        told.drafts().forEach((slot, source) -> {
            boolean replaced = told.submissions().containsKey(slot);
            require(replaced || wasPlayed(slot, Origin.DRAFT, source), LOST_DRAFT, slot);
        });
        stored.moves().forEach((slot, move) -> {
            boolean accepted = told.submissions().containsKey(slot);
            require(accepted || move.origin() != Origin.SUBMITTED, REFUSED_YET_PLAYED, slot);
        });
    }

    private boolean wasPlayed(Slot slot, Origin origin, String source) {
        Move move = stored.moves().get(slot);
        Program sent = told.format() == Format.ESCAPE ? new ScriptProgram(source) : MiningProgram.fromText(source);
        return move != null
                && move.origin() == origin
                && codec.readProgram(move.brought()).equals(sent);
    }

    /** A request or a deadline that took effect twice shows as a turn that nobody asked for, or that came early. */
    private void checkEachTurnHadACause() {
        if (!told.format().timed) {
            turns().forEach(turn -> require(told.turnsAskedFor().contains(turn), DOUBLED_TURN, "unasked: " + turn));
            return;
        }
        long closedByTheClock = stored.moves().entrySet().stream()
                .filter(move -> List.of(Origin.DRAFT, Origin.NONE)
                        .contains(move.getValue().origin()))
                .map(move -> move.getKey().turn())
                .distinct()
                .count();
        require(
                stored.ending() == null || stored.seconds() >= closedByTheClock * Format.TURN_SECONDS,
                DOUBLED_TURN,
                closedByTheClock + " deadlines passed in " + stored.seconds() + " seconds");
    }

    private void checkSnapshots() {
        Map<Long, JsonNode> byVersion = new HashMap<>();
        for (JsonNode snapshot : told.snapshots()) {
            long version = snapshot.get("version").asLong();
            JsonNode shared = snapshot.<ObjectNode>deepCopy().without(List.of("serverTime", "yourSeats"));
            require(byVersion.computeIfAbsent(version, first -> shared).equals(shared), UNTRUE_SNAPSHOT, snapshot);
            require(version <= stored.version(), UNTRUE_SNAPSHOT, snapshot);
            JsonNode result = snapshot.get("result");
            int lastTurn = result == null ? snapshot.get("turn").asInt() - 1 : stored.playedTurn();
            for (JsonNode seat : snapshot.get("seats")) {
                Move move =
                        stored.moves().get(new Slot(lastTurn, seat.get("seat").asInt()));
                int score = seat.get("score").asInt();
                require(lastTurn == 0 || move != null && move.score() == score, UNTRUE_SNAPSHOT, snapshot);
            }
            if (result != null) {
                Ending shown = Told.ending(result);
                require(shown.equals(stored.ending()), WRONG_RESULT, "clients were told " + shown);
            }
        }
    }

    private void checkStream() {
        List<Integer> streamed = told.streamedTurns().stream()
                .map(turn -> turn.get("turn").asInt())
                .toList();
        require(streamed.equals(turns().boxed().toList()), UNTRUE_STREAM, "it gave the turns " + streamed);
    }

    private boolean hasEveryTurn() {
        List<Slot> due = turns().boxed().flatMap(turn -> slots(turn).stream()).toList();
        require(due.containsAll(stored.moves().keySet()), DOUBLED_TURN, "it has moves past its last turn");
        return require(stored.moves().keySet().containsAll(due), SKIPPED_TURN, "it lacks a move");
    }

    /** From the starting position, with the scripts run again and the house bots thinking again. */
    private void replay() {
        Match match = codec.game().resume(new Seed(stored.seed()), codec.readPosition(stored.start()));
        for (int turn = 1; turn <= stored.playedTurn(); turn++) {
            if (!require(match.ending() == null, DOUBLED_TURN, "turn " + turn + " ran after the end")) {
                return;
            }
            match.play(slots(turn).stream().map(slot -> brought(slot, match)).toList(), EventSink.NONE);
            for (Slot slot : slots(turn)) {
                Move move = stored.moves().get(slot);
                boolean same = codec.readProgram(move.played()).equals(match.played(slot.seat()));
                require(same && move.score() == match.score(slot.seat()), WRONG_REPLAY, slot);
            }
        }
        require(codec.readPosition(stored.position()).equals(match.position()), WRONG_REPLAY, "the last position");
        stored.scores().forEach((seat, score) -> require(score == match.score(seat), WRONG_RESULT, "a final score"));
        if (stored.ending() != null) {
            Ending due = match.ending() == null ? hostsResignation() : match.ending();
            require(due.equals(stored.ending()), WRONG_RESULT, "the replay ends " + due);
        }
    }

    private Program brought(Slot slot, Match match) {
        Move move = stored.moves().get(slot);
        return move.origin() == Origin.BOT
                ? match.houseBotProgram("greedy", slot.seat())
                : codec.readProgram(move.brought());
    }

    private Ending hostsResignation() {
        return codec.game().seats() == 2 ? Ending.won("resigned", 1) : Ending.of("resigned");
    }

    private IntStream turns() {
        return IntStream.rangeClosed(1, stored.playedTurn());
    }

    private List<Slot> slots(int turn) {
        return IntStream.range(0, codec.game().seats())
                .mapToObj(seat -> new Slot(turn, seat))
                .toList();
    }

    private boolean require(boolean holds, Finding.Kind otherwise, Object detail) {
        if (!holds) {
            findings.add(new Finding(otherwise, told.id(), detail.toString()));
        }
        return holds;
    }
}
