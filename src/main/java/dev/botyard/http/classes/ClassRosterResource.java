package dev.botyard.http.classes;

import dev.botyard.http.Call;
import dev.botyard.http.RegistrationGuard;
import dev.botyard.http.Replies;
import dev.botyard.http.contests.Spreadsheet;
import dev.botyard.http.json.Json;
import dev.botyard.http.rosters.Roster;
import dev.botyard.http.rosters.RosterRequest;
import dev.botyard.http.rosters.SkippedLine;
import dev.botyard.service.classes.ClassRosters;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** A class's list, as the school exports it. */
@Path(ClassPaths.CLASSES)
public class ClassRosterResource {
    record RosterView(List<PupilView> items, List<PupilView> missing, List<SkippedLine> skipped) {}

    private final Call call;
    private final ClassRosters rosters;
    private final RegistrationGuard registration;

    ClassRosterResource(Call call, ClassRosters rosters, RegistrationGuard registration) {
        this.call = call;
        this.rosters = rosters;
        this.registration = registration;
    }

    @POST
    @Path("/{classId}/roster")
    public Response importRoster(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        Roster roster = read();
        ClassRosters.Imported imported = add(teacher, classId, roster);
        RosterView view = new RosterView(
                imported.items().stream().map(PupilView::issued).toList(),
                imported.missing().stream().map(PupilView::of).toList(),
                roster.skipped());
        return Replies.unstored(Replies.json(200, teacher, Json.write(view)));
    }

    @POST
    @Path("/{classId}/roster.csv")
    public Response importRosterForCsv(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        Spreadsheet sheet = Spreadsheet.askedIn(call.query());
        ClassRosters.Imported imported = add(teacher, classId, read());
        sheet.row("name", "id", "code");
        imported.items()
                .forEach(item -> sheet.row(item.pupil().name(), item.pupil().externalId(), item.code()));
        return Replies.unstored(sheet.download(teacher, imported.className() + " codes"));
    }

    private Roster read() {
        return RosterRequest.read(call).requireCertain();
    }

    private ClassRosters.Imported add(Player teacher, String classId, Roster roster) {
        boolean reissue = call.query().flag("reissue");
        return rosters.add(
                teacher, ClassPaths.schoolClass(classId), roster.names(), reissue, registration::requireCode);
    }
}
