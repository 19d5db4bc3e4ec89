package dev.botyard.http.competition;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.http.Call;
import dev.botyard.http.adapter.ProgramRequest;
import dev.botyard.http.games.GameTypes;
import dev.botyard.service.games.Reviewer;

/** The script that a request enters for a leaderboard or a contest, as JSON or as plain text. */
public final class EnteredScript {
    private EnteredScript() {}

    /** Refuses a script that does not compile. */
    public static ScriptProgram of(Call call, Reviewer reviewer) {
        return (ScriptProgram)
                reviewer.accept(call.player(), "", () -> read(call), EscapeRules.DEFAULT::reviewSubmission);
    }

    private static Program read(Call call) {
        ProgramRequest request = call.body().jsonOrText(ProgramRequest.class, ProgramRequest::ofSource);
        if (request.source() == null) {
            throw new InvalidInput("/source", "required", "An entry is a script, so `source` is required.");
        }
        return GameTypes.adapter(Escape.GAME.type()).program(request);
    }
}
