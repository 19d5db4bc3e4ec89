package dev.botyard.engine.littlepython.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.vm.Bytecode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HotScriptsTest {
    private static final PredefinedNames NAMES = new PredefinedNames(List.of(), null, Map.of(), "move", Map.of());
    private static final Bytecode CLASS = new Bytecode(null, 0);

    private final HotScripts hot = new HotScripts();

    @Test
    void moreScriptsThanThereIsRoomForAreNotCompiledOverAndOver() {
        for (int round = 0; round < 3; round++) {
            for (int number = 0; number < 2 * HotScripts.MOST_CLASSES; number++) {
                hot.add(script(number), 25_000_000);
                hot.compile(script(number), () -> CLASS);
            }
        }

        assertThat(hot.compiled()).isEqualTo(HotScripts.MOST_CLASSES);
    }

    @Test
    void theClassThatHasBeenIdleLongestMakesWay() {
        IntStream.range(0, HotScripts.MOST_CLASSES).forEach(number -> hot.compile(script(number), () -> CLASS));
        hot.add(script(-1), HotScripts.IDLE_OPERATIONS);
        hot.find(script(0));

        assertThat(hot.compile(script(-1), () -> CLASS)).isSameAs(CLASS);
        assertThat(hot.find(script(0))).isSameAs(CLASS);
        assertThat(hot.find(script(1))).isNull();
    }

    @Test
    void aScriptThatIsTooLargeIsTriedOnceAndNotCounted() {
        AtomicInteger tries = new AtomicInteger();
        for (int i = 0; i < 2; i++) {
            hot.compile(script(0), () -> {
                tries.incrementAndGet();
                return null;
            });
        }

        assertThat(tries).hasValue(1);
        assertThat(hot.compiled()).isZero();
    }

    @Test
    void onlyTheLatestScriptsAreCounted() {
        IntStream.rangeClosed(0, HotScripts.MOST_COUNTED).forEach(number -> hot.add(script(number), 5));

        assertThat(hot.add(script(1), 1)).isEqualTo(6);
        assertThat(hot.add(script(0), 1)).isEqualTo(1);
    }

    private static HotScripts.Identity script(int number) {
        return HotScripts.Identity.of("move = " + number, NAMES);
    }
}
