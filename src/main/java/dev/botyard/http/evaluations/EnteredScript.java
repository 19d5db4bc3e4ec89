package dev.botyard.http.evaluations;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.http.Call;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.ScriptedGame;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.players.Player;

/** The script that a request enters for a leaderboard or a contest, as JSON or as plain text. */
public record EnteredScript(SentProgram sent) {
    public static EnteredScript sentIn(Call call) {
        return InvalidProgram.guard("", () -> {
            ProgramJson request = call.body().jsonOrText(ProgramJson.class, ProgramJson::ofSource);
            if (request.source() == null) {
                throw new InvalidInput("/source", "required", "An entry is a script, so `source` is required.");
            }
            return new EnteredScript(request.sent());
        });
    }

    /** Refuses a script that does not compile. */
    public Program review(ScriptedGame game, Player player, Reviewer reviewer) {
        return reviewer.accept(player, "", () -> sent.readAs(game), game.defaultRules()::reviewSubmission);
    }
}
