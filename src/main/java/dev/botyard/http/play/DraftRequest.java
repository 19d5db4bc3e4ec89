package dev.botyard.http.play;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.Body;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.SentProgram;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of a draft's PUT: a program's members, and the state of the editor that it came from. */
record DraftRequest(
        @ModuleMembers(ModuleMembers.Part.PROGRAM) Map<String, Object> members,
        @Nullable String source,
        @Nullable String script,
        @Nullable String bot,
        @Nullable String editorState) {
    @JsonIgnoreProperties(ignoreUnknown = true)
    record EditorStateAlone(@Nullable String editorState) {}

    static DraftRequest read(Body body) {
        return InvalidProgram.guard(
                "",
                () -> body.jsonOrText(DraftRequest.class, text -> new DraftRequest(Map.of(), text, null, null, null)));
    }

    /** Of a body that could not be read, if the fault is inside its program, as a fraction in a user's block is. */
    static @Nullable String editorStateBeside(InvalidProgram unreadable, Body body) {
        boolean inside =
                unreadable.messages().stream().allMatch(fault -> fault.pointer().lastIndexOf('/') > 0);
        return inside
                ? InvalidProgram.guard("", () -> body.json(EditorStateAlone.class))
                        .editorState()
                : null;
    }

    SentProgram program() {
        return new ProgramJson(members, source, script, bot).sent();
    }
}
