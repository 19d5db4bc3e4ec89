package dev.botyard.http.leaderboards;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Ids;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.evaluations.EnteredScript;
import dev.botyard.http.json.Json;
import dev.botyard.http.players.PlayerView;
import dev.botyard.http.simulations.Samples;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.leaderboards.Arena;
import dev.botyard.service.leaderboards.LeaderboardEntries;
import dev.botyard.service.leaderboards.LeaderboardEntry;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import dev.botyard.service.simulations.Simulator;
import dev.botyard.service.tournaments.Opponent;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The caller's script in the arena. */
@Path("/v1/leaderboards/" + Arena.NAME + "/entry")
public class ArenaEntryResource {
    record OpponentView(
            @Nullable String bot,
            @Nullable PlayerView player,
            @JsonUnwrapped WinLossView results) {
        static OpponentView of(Opponent opponent) {
            return new OpponentView(
                    opponent.bot(), PlayerView.of(opponent.player()), WinLossView.of(opponent.results()));
        }
    }

    record EntryView(
            String status,
            String script,
            @Nullable String enteredAt,
            @Nullable Integer entriesLeftToday,
            @Nullable Double score,
            @Nullable Interval interval,
            @Nullable List<String> errorCodes,
            List<OpponentView> opponents) {
        static EntryView of(LeaderboardEntry<Arena.Report> entry) {
            Arena.Report report = requireNonNull(entry.result());
            Score score = report.score();
            return new EntryView(
                    Words.of(entry.status()),
                    entry.source(),
                    Json.time(entry.enteredAt()),
                    entry.entriesLeftToday(),
                    score == null ? null : score.mean(),
                    score == null ? null : score.interval(),
                    score == null ? null : score.errorCodes(),
                    report.opponents().stream().map(OpponentView::of).toList());
        }
    }

    private final Call call;
    private final Arena arena;
    private final LeaderboardEntries entries;
    private final Reviewer reviewer;
    private final Simulator simulator;

    ArenaEntryResource(Call call, Arena arena, LeaderboardEntries entries, Reviewer reviewer, Simulator simulator) {
        this.call = call;
        this.arena = arena;
        this.entries = entries;
        this.reviewer = reviewer;
        this.simulator = simulator;
    }

    @PUT
    public Response enter() {
        Player player = call.player();
        Program script = EnteredScript.sentIn(call).review(arena.game(), player, reviewer);
        LeaderboardEntry<Arena.Report> entry = entries.enter(arena, player, script, call.precondition());
        int status = entry.status() == LeaderboardEntry.Status.SCORING ? 202 : 200;
        return Replies.json(status, player, Json.write(EntryView.of(entry))).build();
    }

    @GET
    @Blocking
    public Uni<Response> entry() {
        Player player = call.player();
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> entries.await(arena, player, longest),
                () -> entries.read(arena, player),
                entry -> Replies.ok(player, EntryView.of(entry)));
    }

    @GET
    @Path("/samples/{opponent}")
    public Response sample(@PathParam("opponent") String opponent) {
        Player player = call.player();
        return Samples.play(simulator, player, arena.sample(player, opponent, Ids::parse, Samples.asked(call.query())));
    }
}
