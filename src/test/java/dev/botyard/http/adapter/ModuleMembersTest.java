package dev.botyard.http.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.testing.Modules;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleMembersTest {
    @Test
    void aModulesMemberIsBoundAndMayBeLeftOut() {
        assertThat(read("{\"move\": \"north\"}")).isEqualTo(new ProgramJson(Map.of("move", "north"), null, null, null));
        assertThat(read("{\"source\": \"mine\"}")).isEqualTo(ProgramJson.ofSource("mine"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"move\": \"north\"}", "{}", "null", "1"})
    void theMapsOwnNameIsNoMember(String value) {
        InvalidInput refusal = catchThrowableOfType(
                InvalidInput.class, () -> read("{\"source\": \"mine\", \"members\": " + value + "}"));

        assertThat(refusal).isNotNull();
        assertThat(refusal.messages())
                .extracting(Message::pointer, Message::code)
                .containsExactly(tuple("/members", "unknown_member"));
    }

    private static ProgramJson read(String json) {
        return Modules.body("application/json", json.getBytes(UTF_8)).json(ProgramJson.class);
    }
}
