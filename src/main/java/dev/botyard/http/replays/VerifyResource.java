package dev.botyard.http.replays;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.http.Call;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.JsonItems;
import dev.botyard.http.play.ResultView;
import dev.botyard.http.play.TurnView;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.PastTurn;
import dev.botyard.service.players.Player;
import dev.botyard.service.replays.Replay;
import dev.botyard.service.replays.ReplayJudge;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a replay file again, and stores nothing. */
@Path("/v1/replays/verify")
public class VerifyResource {
    private static final int FULL_TRACE_BYTES = 8 * 1024 * 1024;

    record VerdictView(
            boolean valid,
            @JsonUnwrapped Replay.@Nullable Difference difference,
            @JsonUnwrapped @Nullable TraceView trace) {}

    record TraceView(
            String type,
            String seed,
            List<ReplayFile.Seat> seats,
            @Nullable ResultView result,
            TurnView start,
            List<?> turns,
            @Nullable Integer nextAfterTurn) {}

    private static final class TracePage implements ReplayJudge.Trace {
        private final GameModule game;
        private final long afterTurn;
        private final JsonItems turns = new JsonItems();
        private @Nullable Integer nextAfterTurn;

        TracePage(GameModule game, long afterTurn) {
            this.game = game;
            this.afterTurn = afterTurn;
        }

        @Override
        public boolean wants(int turn) {
            if (nextAfterTurn == null && turns.bytes() >= FULL_TRACE_BYTES) {
                nextAfterTurn = turn - 1;
            }
            return turn > afterTurn && nextAfterTurn == null;
        }

        @Override
        public void take(PastTurn turn) {
            turns.add(view(turn));
        }

        TraceView of(ReplayFile file, Replay replay) {
            return new TraceView(
                    game.type(),
                    replay.seed().text(),
                    requireNonNullElse(file.seats(), List.of()),
                    ResultView.of(replay.ending(), replay.ending().error()),
                    view(new PastTurn(0, List.of(), List.of(), replay.start())),
                    turns.items(),
                    nextAfterTurn);
        }

        private TurnView view(PastTurn turn) {
            return TurnView.of(game, turn, GameAdapter.Sight.PAST);
        }
    }

    private final Call call;
    private final ReplayJudge judge;
    private final GameModules modules;

    VerifyResource(Call call, ReplayJudge judge, GameModules modules) {
        this.call = call;
        this.judge = judge;
        this.modules = modules;
    }

    @POST
    public Response verify() {
        Player player = call.viewer();
        if (player == null) {
            call.admitted().checksReplayWithoutKey();
        }
        Query query = call.query();
        boolean traced = query.flag("trace");
        long afterTurn = query.number("afterTurn", 0, Long.MAX_VALUE).orElse(0L);
        ReplayFile file = ReplayFile.in(call.body());
        Replay replay = new ReplayReader(file, modules).read();
        TracePage trace = traced ? new TracePage(replay.module(), afterTurn) : null;
        Replay.Difference difference =
                judge.firstDifference(player, replay, trace == null ? ReplayJudge.Trace.NONE : trace);
        return Replies.ok(
                player, new VerdictView(difference == null, difference, trace == null ? null : trace.of(file, replay)));
    }
}
