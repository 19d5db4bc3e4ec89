package dev.botyard.http.evaluations;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Ids;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.service.evaluations.Evaluation;
import dev.botyard.service.evaluations.Evaluations;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;

@Path("/v1/evaluations")
public class EvaluationsResource {
    private static final Paging PAGING = new Paging("evaluations");

    private final Call call;
    private final Idempotency idempotency;
    private final Evaluations evaluations;
    private final Reviewer reviewer;
    private final GameModules modules;

    EvaluationsResource(
            Call call, Idempotency idempotency, Evaluations evaluations, Reviewer reviewer, GameModules modules) {
        this.call = call;
        this.idempotency = idempotency;
        this.evaluations = evaluations;
        this.reviewer = reviewer;
        this.modules = modules;
    }

    @POST
    public Response create() {
        Player player = call.account();
        EvaluationRequest request = call.body().json(EvaluationRequest.class);
        return idempotency.answer(
                request,
                () -> evaluations.start(player, request.read(modules, player, reviewer)),
                started -> new Receipt(202, "/v1/evaluations/" + started.id(), Json.write(view(started))));
    }

    @GET
    public Response list() {
        Player player = call.account();
        Query query = call.query();
        Page<Evaluation> page = evaluations.list(player, PAGING.cursor(query).orElse(null), PAGING.limit(query));
        return Replies.ok(player, PAGING.view(page.map(this::view)));
    }

    @GET
    @Path("/{evaluationId}")
    @Blocking
    public Uni<Response> read(@PathParam("evaluationId") String text) {
        Player player = call.account();
        UUID id = id(text);
        return Waits.answer(
                Waits.asked(call.query()),
                longest -> evaluations.await(player, id, longest),
                () -> evaluations.read(player, id),
                evaluation -> Replies.ok(player, view(evaluation)));
    }

    @POST
    @Path("/{evaluationId}/cancel")
    public Response cancel(@PathParam("evaluationId") String text) {
        Player player = call.account();
        return idempotency.answer(
                call.body().json(EmptyRequest.class),
                () -> evaluations.cancel(player, id(text)),
                cancelled -> new Receipt(200, null, Json.write(view(cancelled))));
    }

    private EvaluationView view(Evaluation evaluation) {
        return EvaluationView.of(evaluation, modules);
    }

    private static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Evaluations::noSuchEvaluation);
    }
}
