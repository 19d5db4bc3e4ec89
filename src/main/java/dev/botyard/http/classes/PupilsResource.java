package dev.botyard.http.classes;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Paging;
import dev.botyard.http.RegistrationGuard;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.service.classes.Pupil;
import dev.botyard.service.classes.PupilDetails;
import dev.botyard.service.classes.Pupils;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class's pupils, one at a time, and their codes. */
@Path(ClassPaths.CLASSES)
public class PupilsResource {
    private static final Paging PAGING = new Paging("pupils");

    record CodesRequest(@Nullable Boolean unusedOnly) {}

    record CodesView(List<PupilView> items) {}

    private final Call call;
    private final Pupils pupils;
    private final RegistrationGuard registration;

    PupilsResource(Call call, Pupils pupils, RegistrationGuard registration) {
        this.call = call;
        this.pupils = pupils;
        this.registration = registration;
    }

    @GET
    @Path("/{classId}/pupils")
    public Response list(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        Page<Pupil> page = pupils.list(
                teacher,
                ClassPaths.schoolClass(classId),
                PAGING.cursor(call.query()).orElse(0L),
                PAGING.limit(call.query()));
        return Replies.ok(teacher, PAGING.view(page.map(PupilView::of)));
    }

    @POST
    @Path("/{classId}/pupils")
    public Response add(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        PupilDetails details = call.body().json(PupilRequest.class).checked().ofNewcomer();
        Pupil.Issued added = pupils.add(
                teacher,
                ClassPaths.schoolClass(classId),
                details,
                accounts -> registration.registerPupils(teacher, accounts));
        return Replies.unstored(Replies.json(201, teacher, Json.write(PupilView.issued(added))));
    }

    @GET
    @Path("/{classId}/pupils/{pupilId}")
    public Response read(@PathParam("classId") String classId, @PathParam("pupilId") String pupilId) {
        Player teacher = call.accountOwner();
        return Replies.ok(
                teacher,
                PupilView.of(pupils.read(teacher, ClassPaths.schoolClass(classId), ClassPaths.pupil(pupilId))));
    }

    @PATCH
    @Path("/{classId}/pupils/{pupilId}")
    public Response change(@PathParam("classId") String classId, @PathParam("pupilId") String pupilId) {
        Player teacher = call.accountOwner();
        PupilRequest request = call.body().json(PupilRequest.class).checked();
        Pupil changed =
                pupils.change(teacher, ClassPaths.schoolClass(classId), ClassPaths.pupil(pupilId), request::appliedTo);
        return Replies.ok(teacher, PupilView.of(changed));
    }

    @DELETE
    @Path("/{classId}/pupils/{pupilId}")
    public Response remove(@PathParam("classId") String classId, @PathParam("pupilId") String pupilId) {
        Player teacher = call.accountOwner();
        call.body().json(EmptyRequest.class);
        pupils.remove(teacher, ClassPaths.schoolClass(classId), ClassPaths.pupil(pupilId));
        return Replies.empty(204, teacher).build();
    }

    @POST
    @Path("/{classId}/pupils/{pupilId}/code")
    public Response replaceCode(@PathParam("classId") String classId, @PathParam("pupilId") String pupilId) {
        Player teacher = call.accountOwner();
        call.body().json(EmptyRequest.class);
        Pupil.Issued issued = pupils.replaceCode(teacher, ClassPaths.schoolClass(classId), ClassPaths.pupil(pupilId));
        return Replies.unstored(Replies.json(200, teacher, Json.write(PupilView.issued(issued))));
    }

    @POST
    @Path("/{classId}/codes")
    public Response replaceCodes(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        boolean unusedOnly =
                Boolean.TRUE.equals(call.body().json(CodesRequest.class).unusedOnly());
        List<PupilView> items = pupils.replaceCodes(teacher, ClassPaths.schoolClass(classId), unusedOnly).stream()
                .map(PupilView::issued)
                .toList();
        return Replies.unstored(Replies.json(200, teacher, Json.write(new CodesView(items))));
    }
}
