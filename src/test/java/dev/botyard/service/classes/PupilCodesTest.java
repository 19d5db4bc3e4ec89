package dev.botyard.service.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;

class PupilCodesTest {
    @RepeatedTest(20)
    void aCodeIsShortAndPlainAndShowsEveryWrongSignAndSwap() {
        String printed = PupilCodes.draw();
        assertThat(printed).hasSize(16).matches("[-0-9A-Z]+").doesNotContainPattern("[01ILOQZSGBV]");
        String code = printed.replace("-", "");
        assertThat(PupilCodes.isWellFormed(code)).isTrue();

        List<String> typed = new ArrayList<>();
        for (int place = 0; place < code.length(); place++) {
            for (char sign = '0'; sign <= 'Z'; sign++) {
                typed.add(code.substring(0, place) + sign + code.substring(place + 1));
            }
            if (place > 0) {
                typed.add(code.substring(0, place - 1)
                        + code.charAt(place)
                        + code.charAt(place - 1)
                        + code.substring(place + 1));
            }
        }
        assertThat(typed).filteredOn(PupilCodes::isWellFormed).containsOnly(code);
    }
}
