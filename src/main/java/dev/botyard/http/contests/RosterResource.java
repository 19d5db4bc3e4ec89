package dev.botyard.http.contests;

import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Call;
import dev.botyard.http.RegistrationGuard;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.MessageView;
import dev.botyard.http.rosters.Roster;
import dev.botyard.http.rosters.RosterPreview;
import dev.botyard.http.rosters.RosterRequest;
import dev.botyard.http.rosters.SkippedLine;
import dev.botyard.service.contests.entrants.RosterMatch;
import dev.botyard.service.contests.entrants.Rosters;
import dev.botyard.service.players.Player;
import dev.botyard.service.rosters.RosterName;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** A contest's roster, which makes an account and an entrant for each name. */
@Path(ContestPaths.CONTESTS)
public class RosterResource {
    record RosterView(List<Rosters.Issued> items, List<SkippedLine> skipped, List<MessageView> warnings) {}

    private final Call call;
    private final Rosters rosters;
    private final RegistrationGuard registration;

    RosterResource(Call call, Rosters rosters, RegistrationGuard registration) {
        this.call = call;
        this.rosters = rosters;
        this.registration = registration;
    }

    @POST
    @Path("/{contestId}/roster/preview")
    public Response preview(@PathParam("contestId") String contestId) {
        Player player = call.player();
        Roster roster = RosterRequest.read(call);
        RosterMatch match = rosters.match(ContestPaths.contest(contestId), player, roster.names());
        warnOfReturning(roster, match.returning());
        return Replies.ok(player, RosterPreview.of(roster.with(match.faults()), match::knows, match.missing()));
    }

    @POST
    @Path("/{contestId}/roster")
    public Response importRoster(@PathParam("contestId") String contestId) {
        Player player = call.player();
        Roster roster = RosterRequest.read(call).requireLikely();
        RosterView view = new RosterView(add(contestId, player, roster).items(), roster.skipped(), roster.warnings());
        return Replies.unstored(Replies.json(200, player, Json.write(view)));
    }

    @POST
    @Path("/{contestId}/roster.csv")
    public Response importRosterForCsv(@PathParam("contestId") String contestId) {
        Player player = call.player();
        Spreadsheet sheet = Spreadsheet.askedIn(call.query());
        Roster roster = RosterRequest.read(call).requireLikely();
        Rosters.Imported imported = add(contestId, player, roster);
        if (roster.names().stream().anyMatch(name -> name.externalId() != null)) {
            sheet.row("name", "key", "id");
            imported.items().forEach(issued -> sheet.row(issued.name(), issued.apiKey(), issued.externalId()));
        } else {
            sheet.row("name", "key");
            imported.items().forEach(issued -> sheet.row(issued.name(), issued.apiKey()));
        }
        return Replies.unstored(roster.noteWarnings(sheet.download(player, imported.contestName() + " keys")));
    }

    private Rosters.Imported add(String contestId, Player organiser, Roster roster) {
        boolean reissue = call.query().flag("reissue");
        Rosters.Imported imported = rosters.add(
                ContestPaths.contest(contestId), organiser, roster.names(), reissue, registration::register);
        warnOfReturning(roster, imported.returning());
        return imported;
    }

    private static void warnOfReturning(Roster roster, List<RosterName> names) {
        for (RosterName name : names) {
            roster.warn(
                    name,
                    "removed_entrant",
                    Spelling.quote(name.text())
                            + " has the name or id of an entrant whom you removed, and comes in with a second account.");
        }
    }
}
