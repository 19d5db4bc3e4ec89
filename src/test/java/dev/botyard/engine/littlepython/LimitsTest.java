package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit is met exactly, and then passed by one. */
class LimitsTest {
    private static final String COUNT_DOWN = "func down(k) { if k > 1 { down(k - 1) } } ";

    @Test
    void theSourceIsCountedInUtf8() {
        String full = "#a" + "é".repeat(32_767);

        assertThat(Runs.compile(full).errors()).isEmpty();
        assertThat(Runs.compile(full + "a").errors())
                .extracting(Diagnostic::code)
                .containsExactly("source_too_long");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            'x = '                           ~ (        ~ 0     ~ )
            'x = '                           ~ [        ~ 0     ~ ]
            'x = '                           ~ -        ~ 0     ~ ''
            'x = '                           ~ 'not '   ~ 0     ~ ''
            'a = [0] x = '                   ~ a[       ~ 0     ~ ]
            'func f(a) { return a } x = '    ~ f(       ~ 0     ~ )
            ''                               ~ 'if 1 {' ~ x = 1 ~ }
            ''                               ~ 'for ; x < 1; {' ~ x = 1 ~ }
            """)
    void nestingMayBe100Deep(String start, String open, String middle, String close) {
        assertThat(new Runs()
                        .run(start + open.repeat(100) + middle + close.repeat(100))
                        .numbers())
                .containsKey("move");
        assertThat(Runs.compile(start + open.repeat(101) + middle + close.repeat(101))
                        .errors())
                .extracting(Diagnostic::code)
                .containsExactly("nesting_too_deep");
    }

    @Test
    void allKindsOfNestingAddUp() {
        String fifty = "if 1 {".repeat(50) + " x = %s " + "}".repeat(50);
        String inner = "-(".repeat(25) + "%s" + ")".repeat(25);

        assertThat(Runs.compile(fifty.formatted(inner.formatted("1"))).errors()).isEmpty();
        assertThat(Runs.compile(fifty.formatted(inner.formatted("-1"))).errors())
                .hasSize(1);
    }

    @Test
    void longChainsAreNotNesting() throws Exception {
        onASmallStack(() -> {
            assertThat(new Runs().run("x = 0" + "+1".repeat(30_000)).numbers()).containsEntry("x", 30_000L);
            assertThat(new Runs()
                            .run("if 0{}" + "elif 0{}".repeat(8_000) + "else{x=1}")
                            .numbers())
                    .containsKey("x");
            assertThat(new Runs()
                            .run("if 0{}" + "else if 0{}".repeat(5_000) + "else{x=1}")
                            .numbers())
                    .containsKey("x");
            String cell = "a" + "[0]".repeat(10_000);
            assertThat(new Runs()
                            .run("a=[0] a[0]=a " + cell + "[1]=7 x=" + cell + "[1] a=0")
                            .numbers())
                    .containsEntry("x", 7L);
        });
    }

    @Test
    void theDeepestCallsOfTheDeepestExpressionNeedNoStack() throws Exception {
        String nested = "0 or 0 < 1 + 1 * (".repeat(98) + "f(k - 1)" + ")".repeat(98);
        String source = "func f(k) { if k is 1 { return 1 } return " + nested + " } x = f(200)";

        onASmallStack(() -> assertThat(new Runs().run(source).numbers()).containsEntry("x", 1L));
    }

    @Test
    void callsMayBe200Deep() {
        assertThat(new Runs().run(COUNT_DOWN + "x = down(200)").numbers()).containsKey("x");
        assertThat(new Runs().failure(COUNT_DOWN + "down(201)").code()).isEqualTo("calls_too_deep");
    }

    @Test
    void theDepthCountsSmallFunctionsThatNeverRecurse() {
        String chain = IntStream.rangeClosed(2, 200)
                .mapToObj(n -> "func f%d() { return f%d() } ".formatted(n, n - 1))
                .collect(Collectors.joining("", "func f1() { return 7 } ", ""));

        assertThat(new Runs().run(chain + "x = f200()").numbers()).containsEntry("x", 7L);
        assertThat(new Runs()
                        .failure(chain + "func f201() { return f200() } x = f201()")
                        .code())
                .isEqualTo("calls_too_deep");
    }

    @Test
    void aTurnMayUseAMillionOperations() {
        String exact = "x = -1 for i = 0; i < 142856; i = i + 1 { }";

        assertThat(new Runs().run(exact).interpreter.operationsUsed()).isEqualTo(1_000_000);
        assertThat(new Runs().failure(exact + " 1").code()).isEqualTo("turn_operation_limit");
    }

    @Test
    void aGameMayUseTwentyMillionOperations() {
        Runs runs = new Runs(Variables.NONE, 19_999_996).run("x = 1", 2);

        assertThat(runs.failure("1").code()).isEqualTo("game_operation_limit");
        assertThat(runs.interpreter.operationsUsed()).isEqualTo(20_000_000);
    }

    @Test
    void anArrayMayHave65536Cells() {
        Runs filled = new Runs()
                .run("a = [] for i = 0; i < 65536; i = i + 1 { a[i] = i }")
                .run("x = a[65535]");

        assertThat(filled.numbers()).containsEntry("x", 65_535L);
        assertThat(new Runs().failure("a = [] a[65536] = 1").code()).isEqualTo("array_too_long");
    }

    @Test
    void anArrayReachedTwiceCountsTwice() {
        assertThat(new Runs().run("a = [] a[32767] = 1 b = a").arrays()).hasSize(2);
        assertThat(new Runs().failure("a = [] a[32767] = 1 b = [a]").code()).isEqualTo("too_many_cells");
    }

    @Test
    void theArraysOfAnEarlierScriptStillCount() {
        assertThat(new Runs().run("a = [] a[65535] = 1").failure("b = [1]").code())
                .isEqualTo("too_many_cells");
    }

    @Test
    void keptArraysMayBe100Deep() {
        String nest = "a = [] for i = 1; i < %d; i = i + 1 { a = [a] }";

        assertThat(new Runs().run(nest.formatted(100)).arrays()).containsEntry("a", "[".repeat(100) + "]".repeat(100));
        assertThat(new Runs().failure(nest.formatted(101)).code()).isEqualTo("arrays_too_deep");
    }

    @Test
    void onlyWhatIsKeptHasToFit() {
        String source = "a = [0] a[0] = a north = a a = 1 func f() { big = [] big[65535] = 1 big[0] = big } f()";

        assertThat(new Runs().run(source, 2).arrays()).isEmpty();
    }

    @Test
    void scriptAfterScriptCannotPileUpVariables() {
        Runs runs = new Runs().run("a".repeat(65_534) + "=1").run("b".repeat(65_534) + "=1");

        assertThat(runs.failure("c = 1").code()).isEqualTo("too_many_variables");
    }

    private static void onASmallStack(Runnable test) throws Exception {
        FutureTask<Void> task = new FutureTask<>(test, null);
        new Thread(null, task, "small-stack", 512 * 1024).start();
        task.get();
    }
}
