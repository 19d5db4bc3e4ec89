package dev.botyard.http.contests;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Ids;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.service.classes.ClassContests;
import dev.botyard.service.classes.Classes;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestOptions;
import dev.botyard.service.contests.Contests;
import dev.botyard.service.contests.NewContest;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import dev.botyard.service.tournaments.TournamentSettings;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Creating and finding contests, and what the organiser does to one. */
@Path(ContestPaths.CONTESTS)
public class ContestsResource {
    private static final Paging PAGING = new Paging("contests");

    private final Call call;
    private final Contests contests;
    private final ClassContests classContests;
    private final Idempotency idempotency;
    private final GameModules modules;
    private final ContestFormats formats;
    private final int usualDuels;

    ContestsResource(
            Call call,
            Contests contests,
            ClassContests classContests,
            Idempotency idempotency,
            GameModules modules,
            ContestFormats formats,
            TournamentSettings settings) {
        this.call = call;
        this.contests = contests;
        this.classContests = classContests;
        this.idempotency = idempotency;
        this.modules = modules;
        this.formats = formats;
        this.usualDuels = settings.evenGames();
    }

    @POST
    public Response create() {
        Player player = call.player();
        ContestRequest request = call.body().json(ContestRequest.class);
        return idempotency.answer(
                request,
                () -> create(player, request.classId(), request.read(modules, formats, usualDuels)),
                contest -> new Receipt(
                        201, ContestPaths.CONTESTS + "/" + contest.id(), Json.write(ContestView.of(contest))));
    }

    @GET
    public Response list() {
        Player player = call.player();
        Page<Contest> page =
                contests.list(player, PAGING.cursor(call.query()).orElse(Long.MAX_VALUE), PAGING.limit(call.query()));
        return Replies.ok(player, PAGING.view(page.map(ContestView::of)));
    }

    @GET
    @Path("/{contestId}")
    @Blocking
    public Uni<Response> read(@PathParam("contestId") String contestId) {
        Player viewer = call.viewer();
        UUID id = ContestPaths.contest(contestId);
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> contests.await(id, viewer, longest),
                () -> contests.read(id, viewer),
                contest -> Replies.ok(viewer, ContestView.of(contest)));
    }

    @PATCH
    @Path("/{contestId}")
    public Response change(@PathParam("contestId") String contestId) {
        Player player = call.player();
        ContestOptions options = call.body().json(ContestChangeRequest.class).read(modules);
        return Replies.ok(player, ContestView.of(contests.change(ContestPaths.contest(contestId), player, options)));
    }

    @DELETE
    @Path("/{contestId}")
    public Response delete(@PathParam("contestId") String contestId) {
        Player player = call.player();
        call.body().json(EmptyRequest.class);
        contests.delete(ContestPaths.contest(contestId), player);
        return Replies.empty(204, player).build();
    }

    @POST
    @Path("/{contestId}/start")
    public Response start(@PathParam("contestId") String contestId) {
        Player player = call.player();
        return idempotency.answer(
                call.body().json(EmptyRequest.class),
                () -> contests.start(ContestPaths.contest(contestId), player),
                ContestsResource::receipt);
    }

    @POST
    @Path("/{contestId}/close")
    public Response close(@PathParam("contestId") String contestId) {
        Player player = call.player();
        return idempotency.answer(
                call.body().json(EmptyRequest.class),
                () -> contests.close(ContestPaths.contest(contestId), player),
                ContestsResource::receipt);
    }

    private PendingChange<Contest> create(Player organiser, @Nullable String classId, NewContest wanted) {
        return classId == null
                ? contests.create(organiser, wanted)
                : classContests.create(organiser, Ids.parse(classId).orElseThrow(Classes::noSuchClass), wanted);
    }

    private static Receipt receipt(Contest contest) {
        return new Receipt(200, null, Json.write(ContestView.of(contest)));
    }
}
