package dev.botyard.http.contests;

import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.platform.Page;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.duels.Rounds;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The duels of a contest of duels. */
@Path(ContestPaths.CONTESTS)
public class RoundsResource {
    private static final Paging PAGING = new Paging("rounds");

    record NextDuelView(
            String status,
            @Nullable Integer round,
            @Nullable UUID gameId,
            @Nullable Integer seat,
            @Nullable EntrantName opponent) {
        static NextDuelView of(Rounds.NextDuel next) {
            return new NextDuelView(Words.of(next.status()), next.round(), next.gameId(), next.seat(), next.opponent());
        }
    }

    private final Call call;
    private final Rounds rounds;

    RoundsResource(Call call, Rounds rounds) {
        this.call = call;
        this.rounds = rounds;
    }

    @GET
    @Path("/{contestId}/rounds")
    public Response list(@PathParam("contestId") String contestId) {
        Page<Rounds.Round> page = Page.within(
                rounds.all(ContestPaths.contest(contestId)),
                PAGING.cursor(call.query()).orElse(0L),
                PAGING.limit(call.query()));
        return Replies.ok(call.viewer(), PAGING.view(page));
    }

    @GET
    @Path("/{contestId}/duel")
    @Blocking
    public Uni<Response> next(@PathParam("contestId") String contestId) {
        Player player = call.player();
        UUID id = ContestPaths.contest(contestId);
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> rounds.await(id, player, longest),
                () -> rounds.next(id, player),
                next -> Replies.ok(player, NextDuelView.of(next)));
    }
}
