package dev.botyard.http.play;

import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.JsonItems;
import dev.botyard.platform.Page;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.play.Slot;
import dev.botyard.service.play.history.History;
import dev.botyard.service.play.turns.Drafts;
import dev.botyard.service.play.turns.Submissions;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's turns: those that are over, and each seat's draft and submission. */
@Path("/v1/games/{id}/turns")
public class TurnsResource {
    private static final Paging PAGING = new Paging("turns");
    private static final int FULL_PAGE_BYTES = 1024 * 1024;

    record SubmissionView(ProgramJson program) {}

    private final Call call;
    private final History history;
    private final Drafts drafts;
    private final Submissions submissions;

    TurnsResource(Call call, History history, Drafts drafts, Submissions submissions) {
        this.call = call;
        this.history = history;
        this.drafts = drafts;
        this.submissions = submissions;
    }

    @GET
    public Response list(@PathParam("id") String id) {
        Query query = call.query();
        long afterTurn = Math.max(
                PAGING.cursor(query).orElse(0L),
                query.number("afterTurn", 0, Long.MAX_VALUE).orElse(0L));
        JsonItems turns = new JsonItems();
        List<Long> next =
                history.read(call.viewer(), GamePaths.game(id), afterTurn, PAGING.limit(query), (game, turn) -> {
                    turns.add(TurnView.of(game, turn, GameAdapter.Sight.PAST));
                    return turns.bytes() < FULL_PAGE_BYTES;
                });
        return Replies.ok(call.viewer(), PAGING.view(new Page<>(turns.items(), next)));
    }

    @GET
    @Path("/{turn}")
    public Response turn(@PathParam("id") String id, @PathParam("turn") String turn) {
        Player viewer = call.viewer();
        return Replies.ok(
                viewer,
                history.readOne(
                        viewer,
                        GamePaths.game(id),
                        GamePaths.turn(turn),
                        (game, past) -> TurnView.of(game, past, GameAdapter.Sight.PAST)));
    }

    @PUT
    @Path("/{turn}/drafts/{seat}")
    public Response saveDraft(
            @PathParam("id") String id, @PathParam("turn") String turn, @PathParam("seat") String seat) {
        Player player = call.player();
        Long revision = call.query().number("revision", 0, Long.MAX_VALUE).orElse(null);
        Slot slot = GamePaths.slot(id, turn, seat);
        Function<@Nullable String, Drafts.Save> save =
                editorState -> new Drafts.Save(player, slot, editorState, revision, call.precondition());
        DraftRequest request;
        try {
            request = DraftRequest.read(call.body());
        } catch (InvalidProgram unreadable) {
            String editorState = DraftRequest.editorStateBeside(unreadable, call.body());
            return DraftView.reply(player, drafts.saveDespite(save.apply(editorState), unreadable));
        }
        return DraftView.reply(player, drafts.save(save.apply(request.editorState()), request.program()));
    }

    @GET
    @Path("/{turn}/drafts/{seat}")
    public Response draft(@PathParam("id") String id, @PathParam("turn") String turn, @PathParam("seat") String seat) {
        Player player = call.player();
        return DraftView.reply(player, drafts.read(player, GamePaths.slot(id, turn, seat)));
    }

    @PUT
    @Path("/{turn}/programs/{seat}")
    public Response submit(@PathParam("id") String id, @PathParam("turn") String turn, @PathParam("seat") String seat) {
        Player player = call.player();
        return Replies.ok(
                player,
                SnapshotView.of(
                        submissions.submit(player, GamePaths.slot(id, turn, seat), sentProgram(), call.precondition()),
                        player));
    }

    @GET
    @Path("/{turn}/programs/{seat}")
    public Response submission(
            @PathParam("id") String id, @PathParam("turn") String turn, @PathParam("seat") String seat) {
        Player player = call.player();
        Submissions.Submission submission = submissions.read(player, GamePaths.slot(id, turn, seat));
        return Replies.ok(
                player, new SubmissionView(GameAdapter.of(submission.game()).sentView(submission.program())));
    }

    private SentProgram sentProgram() {
        return InvalidProgram.guard("", () -> call.body().jsonOrText(ProgramJson.class, ProgramJson::ofSource))
                .sent();
    }
}
