package dev.botyard.http.replays;

import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.http.play.GamePaths;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.history.Recordings;
import dev.botyard.service.players.Player;
import dev.botyard.service.replays.ReplayJudge;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;

/** A finished game as a file. */
@Path("/v1/games/{id}/replay")
public class ReplayResource {
    private final Call call;
    private final Recordings recordings;
    private final ReplayJudge judge;
    private final GameModules modules;

    ReplayResource(Call call, Recordings recordings, ReplayJudge judge, GameModules modules) {
        this.call = call;
        this.recordings = recordings;
        this.judge = judge;
        this.modules = modules;
    }

    @GET
    public Response download(@PathParam("id") String id) {
        Player viewer = call.viewer();
        Recordings.Recording recording = recordings.open(viewer, GamePaths.game(id));
        ReplayFile file = new ReplayWriter(recording).write();
        if (viewer != null && mayLackVariables(recording, file) && !holds(viewer, file)) {
            file = file.withoutRerun(file.start());
        }
        return Replies.json(200, viewer, Json.write(file))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"botyard-" + file.id() + ".json\"")
                .build();
    }

    /** The first release did not keep the variables that a game was created with, and nothing says if it had some. */
    private static boolean mayLackVariables(Recordings.Recording recording, ReplayFile file) {
        return !recording.scripts().isEmpty()
                && file.rerunScripts() == null
                && recording.end().summary().custom();
    }

    private boolean holds(Player owner, ReplayFile file) {
        return judge.firstDifference(owner, new ReplayReader(file, modules).read(), ReplayJudge.Trace.NONE) == null;
    }
}
