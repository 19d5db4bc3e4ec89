package dev.botyard.http.contests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.http.json.Json;
import dev.botyard.testing.Modules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A receipt that release 1.1.0 stored is found by the text of its request, so that text must not change. */
class ContestFingerprintTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'name':'n','type':'mining','joinByCode':true,'mining':{'rules':{'turnLimit':3}},'format':'swiss','rounds':2,'bots':['idle']}",
                "{'name':'n','type':'escape','escape':{'rules':{'width':9}},'games':100}"
            })
    void aRequestIsWrittenAsTheReleaseWroteIt(String released) {
        String json = released.replace('\'', '"');

        ContestRequest request =
                Modules.body("application/json", json.getBytes(UTF_8)).json(ContestRequest.class);

        assertThat(Json.writeSorted(request)).isEqualTo(json);
    }
}
