package dev.botyard.service.leaderboards;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedRedrawJobTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            2026-03-22T23:59:59.999Z,  2026-03-23T00:00:00Z
            2026-03-23T00:00:00Z,      2026-03-30T00:00:00Z
            2026-03-23T00:00:01Z,      2026-03-30T00:00:00Z
            2026-03-23T00:30:00+01:00, 2026-03-23T00:00:00Z
            2026-12-30T12:00:00Z,      2027-01-04T00:00:00Z
            """)
    void theNextRedrawIsWhenTheNextMondayBeginsInUtc(Instant done, Instant next) {
        assertThat(SeedRedrawJob.mondayAfter(done)).isEqualTo(next);
    }
}
