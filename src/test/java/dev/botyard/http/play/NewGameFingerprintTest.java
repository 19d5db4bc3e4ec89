package dev.botyard.http.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.http.json.Json;
import dev.botyard.testing.Modules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A receipt that release 1.1.0 stored is found by the text of its request, so that text must not change. */
class NewGameFingerprintTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'mining','seed':'s','seats':[{'player':'me','program':{'blocks':[],'source':'mine'}}],'mining':{'rules':{'blockBudget':9,'turnLimit':3}}}",
                "{'type':'escape','seats':[{'player':'me','program':{'blocks':[],'move':'north'}}],'escape':{'level':2}}"
            })
    void aRequestIsWrittenAsTheReleaseWroteIt(String released) {
        String json = released.replace('\'', '"');

        NewGameRequest request =
                Modules.body("application/json", json.getBytes(UTF_8)).json(NewGameRequest.class);

        assertThat(Json.writeSorted(request)).isEqualTo(json);
    }
}
