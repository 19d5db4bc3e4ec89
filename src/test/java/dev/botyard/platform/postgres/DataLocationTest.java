package dev.botyard.platform.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The paths here are absolute only on Unix")
class DataLocationTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, OTHER, /x, /home/me/.local/share/botyard",
        "Linux, XDG_DATA_HOME, /x, /x/botyard",
        "Linux, XDG_DATA_HOME, not/absolute, /home/me/.local/share/botyard",
        "Linux, XDG_DATA_HOME, '', /home/me/.local/share/botyard",
        "Mac OS X, OTHER, /x, /home/me/Library/Application Support/botyard",
        "Windows 11, LOCALAPPDATA, /x, /x/botyard",
        "Windows 11, OTHER, /x, /home/me/AppData/Local/botyard"
    })
    void theDefaultIsWhereTheSystemKeepsUserData(String system, String variable, String value, Path expected) {
        assertThat(DataLocation.of(Optional.empty(), system, Map.of("HOME", "/home/me", variable, value)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"/srv/my games, /srv/my games", "~/games, /home/me/games", "games, games"})
    void aChosenFolderWins(String chosen, Path expected) {
        assertThat(DataLocation.of(Optional.of(chosen), "Linux", Map.of("HOME", "/home/me", "XDG_DATA_HOME", "/x")))
                .isEqualTo(expected.toAbsolutePath());
    }
}
