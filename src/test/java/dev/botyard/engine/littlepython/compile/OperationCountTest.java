package dev.botyard.engine.littlepython.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.littlepython.Runs;
import dev.botyard.engine.littlepython.Variables;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stored game can end on these counts, so they must never change. */
class OperationCountTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            0  ~ func unused() { return 1 }
            1  ~ level
            2  ~ x = 1
            2  ~ x = ((rand))
            3  ~ x = -1
            6  ~ x = 1 + 2 * 3
            5  ~ x = not 0 and 0
            4  ~ x = 1 is not 2
            1  ~ if 0 { x = 1 }
            4  ~ if 0 { } elif 1 { x = 1 } elif 1 { } else { x = 2 }
            1  ~ for ; ; { x = 1 }
            26 ~ for i = 0; i < 3; i = i + 1 { }
            1  ~ func f() { } f()
            3  ~ func f() { return } f()
            8  ~ func f(a, b) { return a + b } x = f(1, 2)
            2  ~ x = []
            8  ~ x = [1, 2]
            8  ~ x = [1, 2][0]
            26 ~ x = [] x[9] = 1
            14 ~ x = [[0]] x[0][0] = 1
            11 ~ x = [1] y = x z = x
            """)
    void oneTurnCosts(int operations, String source) {
        assertThat(new Runs().run(source).interpreter.operationsUsed()).isEqualTo(operations);
    }

    @Test
    void keepingACellCostsOneEachTurnWhateverScriptRuns() {
        Runs runs = new Runs(Variables.restore(Map.of(), Map.of("old", "[1, [2, 3]]")), 0);

        assertThat(runs.run("x = 1", 3).interpreter.operationsUsed()).isEqualTo(3 * (2 + 4));
    }

    @Test
    void aCallPaysForEachLocalAfterThe32nd() {
        String locals = IntStream.range(0, 40).mapToObj(i -> " v" + i + " = 0").collect(Collectors.joining());

        assertThat(new Runs()
                        .run("func f() { if 0 {" + locals + " } } f()")
                        .interpreter
                        .operationsUsed())
                .isEqualTo(1 + 8 + 1);
    }
}
