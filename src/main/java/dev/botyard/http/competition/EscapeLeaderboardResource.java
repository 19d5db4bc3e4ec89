package dev.botyard.http.competition;

import dev.botyard.engine.Words;
import dev.botyard.engine.escape.Escape;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.json.Json;
import dev.botyard.service.analysis.Interval;
import dev.botyard.service.analysis.Score;
import dev.botyard.service.competition.EscapeEntries;
import dev.botyard.service.competition.EscapeEntry;
import dev.botyard.service.games.Reviewer;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Players by their script's mean score in Factory Escape. */
@Path("/v1/leaderboards/escape")
public class EscapeLeaderboardResource {
    record MeanView(double score, Interval interval, int games) {
        static MeanView of(Score score) {
            return new MeanView(score.mean(), score.interval(), score.games());
        }
    }

    record EntryView(
            String status,
            String source,
            @Nullable String enteredAt,
            @Nullable Integer entriesLeftToday,
            @Nullable Double score,
            @Nullable Interval interval,
            @Nullable Map<String, Integer> endings,
            @Nullable List<String> errorCodes) {
        static EntryView of(EscapeEntry entry) {
            Score score = entry.score();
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
    private final EscapeEntries entries;
    private final Reviewer reviewer;
    private final Standings<Score> standings;

    EscapeLeaderboardResource(Call call, EscapeEntries entries, Reviewer reviewer) {
        this.call = call;
        this.entries = entries;
        this.reviewer = reviewer;
        this.standings = new Standings<>(Escape.GAME.type(), entries.leaderboard(), MeanView::of);
    }

    @GET
    public Response list() {
        return standings.page(call);
    }

    @GET
    @Path("/me")
    public Response own() {
        return standings.own(call, "PUT a script to /v1/leaderboards/escape/entry; it is listed once scored.");
    }

    @PUT
    @Path("/entry")
    public Response enter() {
        Player player = call.player();
        EscapeEntry entry = entries.enter(player, EnteredScript.of(call, reviewer), call.precondition());
        int status = entry.status() == EscapeEntry.Status.SCORING ? 202 : 200;
        return Replies.json(status, player, Json.write(EntryView.of(entry))).build();
    }

    @GET
    @Path("/entry")
    @Blocking
    public Uni<Response> entry() {
        Player player = call.player();
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> entries.await(player, longest),
                () -> entries.read(player),
                entry -> Replies.ok(player, EntryView.of(entry)));
    }
}
