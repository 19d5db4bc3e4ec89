package dev.botyard.http.evaluations;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.http.Call;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.players.Player;

/** The script that a request enters for a leaderboard or a contest, as JSON or as plain text. */
public record EnteredScript(ProgramJson request) {
    public static EnteredScript sentIn(Call call) {
        return new EnteredScript(
                InvalidProgram.guard("", () -> call.body().jsonOrText(ProgramJson.class, ProgramJson::ofSource)));
    }

    /** Refuses a script that does not compile. Only a script can be entered, so a {@code source} is one in any game. */
    public Program review(ScriptLanguage game, Player player, Reviewer reviewer) {
        return reviewer.accept(player, "", () -> read(game), game.defaultRules()::reviewSubmission);
    }

    private Program read(ScriptLanguage game) {
        String member = game.scriptMember();
        if (request.source() == null && request.script() == null) {
            throw new InvalidInput("/" + member, "required", "An entry is a script, so `" + member + "` is required.");
        }
        if (request.script() == null && member.equals("script")) {
            return new SentProgram(request.members(), null, request.source(), request.bot()).readAs(game);
        }
        return request.sent().readAs(game);
    }
}
