package dev.botyard.http.leaderboards;

import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.evaluations.EnteredScript;
import dev.botyard.http.json.Json;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.leaderboards.LeaderboardEntries;
import dev.botyard.service.leaderboards.LeaderboardEntry;
import dev.botyard.service.leaderboards.LeaderboardGame;
import dev.botyard.service.leaderboards.ScriptBoard;
import dev.botyard.service.leaderboards.ScriptBoards;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The caller's script on a leaderboard. */
@Path("/v1/leaderboards/{type}/entry")
public class LeaderboardEntryResource {

    record EntryView(
            String status,
            String source,
            @Nullable String enteredAt,
            @Nullable Integer entriesLeftToday,
            @Nullable Double score,
            @Nullable Interval interval,
            @Nullable Map<String, Integer> endings,
            @Nullable List<String> errorCodes) {
        static EntryView of(LeaderboardEntry<Score> entry) {
            Score score = entry.result();
            return new EntryView(
                    Words.of(entry.status()),
                    entry.source(),
                    Json.time(entry.enteredAt()),
                    entry.entriesLeftToday(),
                    score == null ? null : score.mean(),
                    score == null ? null : score.interval(),
                    score == null ? null : score.endings(),
                    score == null ? null : score.errorCodes());
        }
    }

    private final Call call;
    private final LeaderboardEntries entries;
    private final Reviewer reviewer;
    private final GameModules modules;
    private final ScriptBoards boards;

    LeaderboardEntryResource(
            Call call, LeaderboardEntries entries, Reviewer reviewer, GameModules modules, ScriptBoards boards) {
        this.call = call;
        this.entries = entries;
        this.reviewer = reviewer;
        this.modules = modules;
        this.boards = boards;
    }

    @PUT
    public Response enter(@PathParam("type") String type) {
        ScriptBoard<Score> board = board(type);
        Player player = call.player();
        LeaderboardEntry<Score> entry = entries.enter(
                board, player, EnteredScript.sentIn(call).review(board.game(), player, reviewer), call.precondition());
        int status = entry.status() == LeaderboardEntry.Status.SCORING ? 202 : 200;
        return Replies.json(status, player, Json.write(EntryView.of(entry))).build();
    }

    @GET
    @Blocking
    public Uni<Response> entry(@PathParam("type") String type) {
        ScriptBoard<Score> board = board(type);
        Player player = call.player();
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> entries.await(board, player, longest),
                () -> entries.read(board, player),
                entry -> Replies.ok(player, EntryView.of(entry)));
    }

    private ScriptBoard<Score> board(String type) {
        return modules.find(LeaderboardGame.class, type).map(boards::of).orElseThrow(NotFoundException::new);
    }
}
