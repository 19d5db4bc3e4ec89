package dev.botyard.http.replays;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameAdapter.Sight;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.history.Recordings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes one viewer's file of a finished game. The file must fit in a request, so the rare game that is too large
 * gives up what its moves can do without: its blocks' ids, or its starting variables.
 */
final class ReplayWriter {
    /** With 1 MiB of scripts and the turns, these leave a file well under 4 MiB. */
    private static final int MOST_START_BYTES = 2 * 1024 * 1024;

    private static final int MOST_TURN_BYTES_WITH_IDS = 1024 * 1024;

    private final Recordings.Recording recording;
    private final GameAdapter<?> adapter;
    private final GameState end;
    private final List<ReplayFile.Turn> turns = new ArrayList<>();
    private long turnBytes;

    ReplayWriter(Recordings.Recording recording) {
        this.recording = recording;
        this.adapter = GameAdapter.of(recording.module());
        this.end = recording.end();
    }

    ReplayFile write() {
        boolean allScripts = recording.read(this::addWithIds);
        if (turnBytes > MOST_TURN_BYTES_WITH_IDS) {
            turns.clear();
            recording.read(turn -> turns.add(turn(turn, false)));
        }
        // The scripts are there for their owner alone, and the other secrets go where they go.
        boolean owner = !recording.scripts().isEmpty();
        GameSummary game = end.summary();
        ReplayFile.Start start = start(owner ? Sight.ofSeats(recording.ownSeats()) : Sight.SPECTATOR);
        ReplayFile file = new ReplayFile(
                ReplayFile.FORMAT,
                game.type(),
                game.id().toString(),
                Json.time(game.createdAt()),
                end.seed().text(),
                game.seats().stream().map(ReplayWriter::seat).toList(),
                start,
                recording.scripts().stream()
                        .map(script -> ((ScriptLanguage) adapter).sourceOf(script))
                        .toList(),
                null,
                turns,
                game.turn(),
                result(requireNonNull(game.ending()), owner));
        return !owner || (allScripts && bytes(start) <= MOST_START_BYTES)
                ? file
                : file.withoutRerun(start(Sight.SPECTATOR));
    }

    private void addWithIds(Recordings.Turn turn) {
        if (turnBytes <= MOST_TURN_BYTES_WITH_IDS) {
            ReplayFile.Turn written = turn(turn, true);
            turnBytes += bytes(written);
            turns.add(written);
        }
    }

    private ReplayFile.Start start(Sight sight) {

        return new ReplayFile.Start(
                recording.start().turn(),
                Map.of(adapter.type(), adapter.setup(recording.start(), sight)),
                Checksums.ofStart(adapter, end.seed(), recording.start()));
    }

    private ReplayFile.Turn turn(Recordings.Turn turn, boolean withIds) {
        List<ReplayFile.Play> plays = new ArrayList<>();
        for (Recordings.Play play : turn.plays()) {
            Program played = play.played();
            plays.add(new ReplayFile.Play(
                    plays.size(),
                    Words.of(play.origin()),
                    played == null ? null : program(played, withIds),
                    play.script(),
                    play.score()));
        }
        return new ReplayFile.Turn(turn.number(), plays, Checksums.ofTurn(adapter, turn));
    }

    private ProgramJson program(Program played, boolean withIds) {
        return withIds ? adapter.playedView(played) : adapter.plainView(played);
    }

    private static ReplayFile.Seat seat(Seat seat) {
        var player = seat.player();
        return new ReplayFile.Seat(
                seat.number(),
                player == null ? null : new ReplayFile.Player(player.id().toString(), player.name()),
                seat.bot(),
                seat.score());
    }

    private ReplayFile.Result result(Ending ending, boolean owner) {
        MessageView error = owner && end.scriptError() != null ? MessageView.of(end.scriptError()) : null;
        return new ReplayFile.Result(
                ending.reason(),
                ending.winner(),
                error == null
                        ? null
                        : new ReplayFile.ScriptError(
                                error.pointer(), error.code(), error.detail(), error.line(), error.column()));
    }

    private static int bytes(Object part) {
        return Json.write(part).getBytes(UTF_8).length;
    }
}
