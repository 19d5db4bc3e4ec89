package dev.botyard.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExchangeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a": 1}                               | {"a": 1, "b": 2}                       | 0
            {"a": 1}                               | {"a": 2}                               | 1
            {"a": 1}                               | {"a": "1"}                             | 1
            {"a": {"b": 1}}                        | {"a": {}}                              | 1
            {"a": [1]}                             | {"a": [1, 2]}                          | 1
            {"a": [1, 2]}                          | {"a": [2, 1]}                          | 2
            {"error": {"detail": "stored"}}        | {"error": {"detail": "lost"}}          | 1
            {"deadline": "2026-01-01T10:00:00Z"}   | {"deadline": "2026-01-02T10:00:00Z"}   | 0
            {"deadline": "2026-01-01T10:00:00Z"}   | {"deadline": "2026-01-02T10:00:01Z"}   | 1
            {"serverTime": "2026-01-01T10:00:00Z"} | {"serverTime": "2026-01-02T10:00:01Z"} | 0
            """)
    void anAnswerADayLaterMayOnlyAddMembers(String was, String is, int departures) throws Exception {
        assertThat(read(was).departures(read(is), Duration.ofDays(1))).hasSize(departures);
    }

    private static Exchange read(String answer) throws Exception {
        return new Exchange(Exchange.Phase.READ, Request.get(null, "/"), 200, new ObjectMapper().readTree(answer));
    }
}
