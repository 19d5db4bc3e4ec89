package dev.botyard.http.classes;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Call;
import dev.botyard.http.RegistrationGuard;
import dev.botyard.http.Replies;
import dev.botyard.http.contests.Spreadsheet;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.MessageView;
import dev.botyard.http.rosters.Roster;
import dev.botyard.http.rosters.RosterPreview;
import dev.botyard.http.rosters.RosterRequest;
import dev.botyard.http.rosters.SkippedLine;
import dev.botyard.service.classes.ClassRosters;
import dev.botyard.service.classes.Pupil;
import dev.botyard.service.classes.RosterMatch;
import dev.botyard.service.classes.RosterMatch.Renaming;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** A class's list, as the school exports it. */
@Path(ClassPaths.CLASSES)
public class ClassRosterResource {
    record RosterView(
            List<PupilView> items,
            List<PupilView> missing,
            List<Renaming> renamed,
            List<SkippedLine> skipped,
            List<MessageView> warnings) {}

    record PreviewView(@JsonUnwrapped RosterPreview preview, List<Renaming> renamed) {}

    private final Call call;
    private final ClassRosters rosters;
    private final RegistrationGuard registration;

    ClassRosterResource(Call call, ClassRosters rosters, RegistrationGuard registration) {
        this.call = call;
        this.rosters = rosters;
        this.registration = registration;
    }

    @POST
    @Path("/{classId}/roster/preview")
    public Response preview(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        Roster roster = RosterRequest.read(call);
        RosterMatch match = rosters.preview(teacher, ClassPaths.schoolClass(classId), roster.names());
        RosterPreview preview = RosterPreview.of(
                doubting(roster, match.doubts()),
                name -> match.pupilFor(name).isPresent(),
                match.missing().stream().map(Pupil::name).toList());
        return Replies.ok(teacher, new PreviewView(preview, match.renamed()));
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
                imported.renamed(),
                roster.skipped(),
                roster.warnings());
        return Replies.unstored(Replies.json(200, teacher, Json.write(view)));
    }

    @POST
    @Path("/{classId}/roster.csv")
    public Response importRosterForCsv(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        Spreadsheet sheet = Spreadsheet.askedIn(call.query());
        Roster roster = read();
        ClassRosters.Imported imported = add(teacher, classId, roster);
        sheet.row("name", "id", "code");
        imported.items()
                .forEach(item -> sheet.row(item.pupil().name(), item.pupil().externalId(), item.code()));
        return Replies.unstored(roster.noteWarnings(sheet.download(teacher, imported.className() + " codes")));
    }

    private Roster read() {
        return RosterRequest.read(call).requireCertain();
    }

    private ClassRosters.Imported add(Player teacher, String classId, Roster roster) {
        boolean reissue = call.query().flag("reissue");
        ClassRosters.Imported imported = rosters.add(
                teacher,
                ClassPaths.schoolClass(classId),
                roster.names(),
                reissue,
                doubts -> doubting(roster, doubts).requireCertain(),
                accounts -> registration.registerPupils(teacher, accounts));
        for (String contest : imported.missedContests()) {
            roster.warn(
                    "not_entered",
                    "The new pupils are not in the contest " + Spelling.quote(contest) + ", whose schedule is fixed.");
        }
        return imported;
    }

    private static Roster doubting(Roster roster, List<RosterMatch.Doubt> doubts) {
        doubts.forEach(doubt -> roster.doubting(doubt.name(), doubt.code(), doubt.parameter(), doubt.finding()));
        return roster;
    }
}
