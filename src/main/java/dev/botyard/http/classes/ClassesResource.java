package dev.botyard.http.classes;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.service.classes.Classes;
import dev.botyard.service.classes.SchoolClass;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.Receipt;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A teacher's classes. */
@Path(ClassPaths.CLASSES)
public class ClassesResource {
    private static final Paging PAGING = new Paging("classes");

    record ClassRequest(@Nullable String name) {
        String checkedName() {
            String given = Inputs.required(name, "/name");
            Players.checkName(given, "/name");
            return given;
        }
    }

    record ClassView(
            UUID id,
            String name,
            long pupils,
            long contests,
            @Nullable String createdAt) {
        static ClassView of(SchoolClass shown) {
            return new ClassView(
                    shown.id(), shown.name(), shown.pupils(), shown.contests(), Json.time(shown.createdAt()));
        }
    }

    private final Call call;
    private final Classes classes;
    private final Idempotency idempotency;

    ClassesResource(Call call, Classes classes, Idempotency idempotency) {
        this.call = call;
        this.classes = classes;
        this.idempotency = idempotency;
    }

    @POST
    public Response create() {
        Player teacher = call.accountOwner();
        ClassRequest request = call.body().json(ClassRequest.class);
        return idempotency.answer(
                request,
                () -> classes.create(teacher, request.checkedName()),
                made -> new Receipt(201, ClassPaths.CLASSES + "/" + made.id(), Json.write(ClassView.of(made))));
    }

    @GET
    public Response list() {
        Player teacher = call.accountOwner();
        Page<SchoolClass> page =
                classes.list(teacher, PAGING.cursor(call.query()).orElse(Long.MAX_VALUE), PAGING.limit(call.query()));
        return Replies.ok(teacher, PAGING.view(page.map(ClassView::of)));
    }

    @GET
    @Path("/{classId}")
    public Response read(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        return Replies.ok(teacher, ClassView.of(classes.read(teacher, ClassPaths.schoolClass(classId))));
    }

    @PATCH
    @Path("/{classId}")
    public Response rename(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        String name = call.body().json(ClassRequest.class).checkedName();
        return Replies.ok(teacher, ClassView.of(classes.rename(teacher, ClassPaths.schoolClass(classId), name)));
    }

    @DELETE
    @Path("/{classId}")
    public Response delete(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        call.body().json(EmptyRequest.class);
        classes.delete(teacher, ClassPaths.schoolClass(classId));
        return Replies.empty(204, teacher).build();
    }
}
