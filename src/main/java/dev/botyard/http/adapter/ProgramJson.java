package dev.botyard.http.adapter;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.SentProgram;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program in a request or an answer: a {@code source}, a {@code script}, a {@code bot}, or the member that its game defines. */
@JsonPropertyOrder({"members", "source"}) // As the fingerprints of stored receipts have it.
public record ProgramJson(
        @ModuleMembers(ModuleMembers.Part.PROGRAM) Map<String, Object> members,
        @Nullable String source,
        @Nullable String script,
        @Nullable String bot) {
    public ProgramJson {
        members = Members.present(members);
    }

    public static ProgramJson ofSource(String source) {
        return new ProgramJson(Map.of(), source, null, null);
    }

    public static ProgramJson ofScript(String script) {
        return new ProgramJson(Map.of(), null, script, null);
    }

    public static ProgramJson ofMember(GameModule game, Object value) {
        return new ProgramJson(Map.of(game.programMember(), value), null, null, null);
    }

    public SentProgram sent() {
        return new SentProgram(members, source, script, bot);
    }
}
