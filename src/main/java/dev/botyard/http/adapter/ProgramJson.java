package dev.botyard.http.adapter;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.SentProgram;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program in a request or an answer: a {@code source}, or the member that its game defines. */
@JsonPropertyOrder({"members", "source"}) // As the fingerprints of stored receipts have it.
public record ProgramJson(
        @ModuleMembers(ModuleMembers.Part.PROGRAM) Map<String, Object> members,
        @Nullable String source) {
    public ProgramJson {
        members = Members.present(members);
    }

    public static ProgramJson ofSource(String source) {
        return new ProgramJson(Map.of(), source);
    }

    public static ProgramJson ofMember(GameModule game, Object value) {
        return new ProgramJson(Map.of(game.programMember(), value), null);
    }

    public SentProgram sent() {
        return new SentProgram(members, source);
    }
}
