package dev.botyard.http.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Ids;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.evaluations.EnteredScript;
import dev.botyard.http.json.Json;
import dev.botyard.http.leaderboards.WinLossView;
import dev.botyard.http.simulations.Samples;
import dev.botyard.platform.Page;
import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.scored.ContestEntries;
import dev.botyard.service.contests.scored.ContestEntry;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Score;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import dev.botyard.service.simulations.Simulator;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The scripts of a scored contest. */
@Path(ContestPaths.CONTESTS)
public class EntriesResource {
    private static final Paging PAGING = new Paging("entries");

    record ScoreView(
            double score,
            Interval interval,
            Map<String, Integer> endings,
            List<String> errorCodes,
            @Nullable List<ScriptResult.ErrorCount> errors) {
        static @Nullable ScoreView of(@Nullable ScriptResult result) {
            if (result == null) {
                return null;
            }
            Score score = result.score();
            return new ScoreView(score.mean(), score.interval(), score.endings(), score.errorCodes(), result.errors());
        }
    }

    record RivalView(
            @Nullable String bot,
            @Nullable EntrantName entrant,
            @JsonUnwrapped WinLossView results) {
        static RivalView of(ContestEntry.Rival rival) {
            return new RivalView(rival.bot(), rival.entrant(), WinLossView.of(rival.results()));
        }
    }

    record EntryView(
            int number,
            String status,
            String source,
            @Nullable String enteredAt,
            @Nullable ScoreView practice,
            @Nullable ScoreView finalScore,
            @Nullable List<RivalView> opponents) {
        static EntryView of(ContestEntry entry) {
            return new EntryView(
                    entry.number(),
                    Words.of(entry.status()),
                    entry.source(),
                    Json.time(entry.enteredAt()),
                    ScoreView.of(entry.practice()),
                    ScoreView.of(entry.finalScore()),
                    entry.rivals() == null
                            ? null
                            : entry.rivals().stream().map(RivalView::of).toList());
        }
    }

    private final Call call;
    private final ContestEntries entries;
    private final Reviewer reviewer;
    private final Simulator simulator;

    EntriesResource(Call call, ContestEntries entries, Reviewer reviewer, Simulator simulator) {
        this.call = call;
        this.entries = entries;
        this.reviewer = reviewer;
        this.simulator = simulator;
    }

    @PUT
    @Path("/{contestId}/entry")
    public Response enter(@PathParam("contestId") String contestId) {
        Player player = call.player();
        EnteredScript sent = EnteredScript.sentIn(call);
        UUID id = ContestPaths.contest(contestId);
        Program script = sent.review(entries.gameOf(id), player, reviewer);
        ContestEntry entry = entries.enter(id, player, script, call.precondition());
        return Replies.json(
                        entry.status() == ContestEntry.Status.SCORING ? 202 : 200,
                        player,
                        Json.write(EntryView.of(entry)))
                .build();
    }

    @GET
    @Path("/{contestId}/entry")
    @Blocking
    public Uni<Response> last(@PathParam("contestId") String contestId) {
        Player player = call.player();
        UUID id = ContestPaths.contest(contestId);
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> entries.await(id, player, longest),
                () -> entries.last(id, player),
                entry -> Replies.ok(player, EntryView.of(entry)));
    }

    @GET
    @Path("/{contestId}/entry/samples/{opponent}")
    public Response sample(@PathParam("contestId") String contestId, @PathParam("opponent") String opponent) {
        Player player = call.player();
        UUID id = ContestPaths.contest(contestId);
        return Samples.play(
                simulator, player, entries.sample(id, player, opponent, Ids::parse, Samples.asked(call.query())));
    }

    @GET
    @Path("/{contestId}/entrants/{entrantId}/entries")
    public Response history(@PathParam("contestId") String contestId, @PathParam("entrantId") String entrantId) {
        Page<ContestEntry> page = entries.history(
                ContestPaths.contest(contestId),
                ContestPaths.entrant(entrantId),
                call.viewer(),
                PAGING.cursor(call.query()).orElse(Long.MAX_VALUE),
                PAGING.limit(call.query()));
        RequestMemory.expect(
                RequestMemory.Use.ANSWER,
                page.items().stream()
                        .mapToLong(entry -> entry.source().length())
                        .sum());
        return Replies.ok(call.viewer(), PAGING.view(page.map(EntryView::of)));
    }
}
