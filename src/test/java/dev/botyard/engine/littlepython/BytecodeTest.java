package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.SlowScript;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a script runs as bytecode, and the edges of what bytecode can do. */
class BytecodeTest {
    private static final int[] SENSORS = {3};
    private static final String COUNT_DOWN = "func down(k) { if k > 1 { down(k - 1) } } ";

    @Test
    void aScriptIsInterpretedAtFirstAndCompiledOnceItsTextHasRunALot() {
        String source = "for hot = 0; hot < 100000; hot = hot + 1 { }";
        int runs = 0;
        while (!Tiers.hasBytecode(Runs.compile(source)) && runs < 1_000) {
            new Runs().run(source);
            runs++;
        }

        assertThat(runs).isBetween(50, 200);
        assertThat(Tiers.hasBytecode(Runs.compile(source + " "))).isFalse();
        assertThat(Tiers.hasBytecode(Script.compile(source, TierComparison.WITH_GRID)))
                .isFalse();
    }

    @Test
    void theExamplesOfTheLanguageRunTheSame() throws IOException {
        List<Path> files =
                Files.list(Path.of("src/test/resources/littlepython")).toList();
        int turnsInBytecode = 0;
        for (Path file : files) {
            turnsInBytecode += compared(Files.readString(file)).turnsInBytecode;
        }

        assertThat(turnsInBytecode).isGreaterThan(files.size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                COUNT_DOWN + "down(200)",
                "x = -1 for i = 0; i < 142856; i = i + 1 { }",
                "a = [] a[65535] = 1",
                "a = [0] a[0] = a north = a a = 1",
                "func f() { i = i + 1 return i } x = f() + f() if level is 2 { i = 5 } y = f()",
                "func f(rand) { rand = [1] return rand } x = f([2])",
                "func pick(n) { return n and [n] } x = pick(0) y = pick(2)[0] z = [x, pick(1)]"
            })
    void bytecodePlaysUpToEachLimit(String source) {
        assertThat(compared(source).turnsInBytecode).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                COUNT_DOWN + "down(201)",
                "x = -1 for i = 0; i < 142856; i = i + 1 { } 1",
                "for ; 1; { }",
                "func f(k) { if k { f(k - 1) f(k - 1) } } f(150)",
                "for ; 1; { a = [] a[65535] = 1 }",
                "a = [] a[65536] = 1",
                "a = [1] x = a[4294967296 - 4294967297]",
                "a = [1] a[4294967296] = 2",
                "x = (-9223372036854775807 - 1) / -1",
                "x = -(-9223372036854775807 - 1)",
                "x = 1 % 0",
                "[1] + 1",
                "a = [0] a[0] = a"
            })
    void aFaultIsTheInterpretersOwn(String source) {
        assertThat(compared(source).turns).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            'x = 0'  ~ ' + 1'        ~ 1900  ~ true
            'x = 0'  ~ ' + 1'        ~ 2100  ~ false
            'x = 0'  ~ '+1'          ~ 30000 ~ false
            'x = [0' ~ ',x'          ~ 30000 ~ false
            """)
    void aScriptThatTheJvmWouldNotOptimiseStaysInterpreted(String start, String part, int times, boolean fits) {
        String source = start + part.repeat(times) + (start.contains("[") ? "]" : "");

        assertThat(Tiers.hasBytecode(Tiers.compiled(Runs.compile(source)))).isEqualTo(fits);
        assertThat(compared(source).turns).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"84, 2", "85, 0"})
    void aMethodHasRoomForOnlySoManyParameters(int count, int turnsInBytecode) {
        String names = IntStream.range(0, count).mapToObj(n -> "p" + n).collect(Collectors.joining(","));
        String source = "func f(" + names + ") { return p83[0] } x = f(" + "[7],".repeat(count) + ")";

        assertThat(compared(source).turnsInBytecode).isEqualTo(turnsInBytecode);
    }

    @Test
    void theSlowScriptOfOtherTestsStaysInterpreted() {
        assertThat(Tiers.hasBytecode(Tiers.compiled(Runs.compile(SlowScript.LOOP))))
                .isFalse();
    }

    @Test
    void withoutAsmAScriptStaysInterpreted() throws Exception {
        URL[] engine = {Script.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader alone = new URLClassLoader(engine, ClassLoader.getPlatformClassLoader())) {
            Class<?> environment = alone.loadClass(Environment.class.getName());
            Class<?> type = alone.loadClass(Script.class.getName());
            Object names = environment.getConstructors()[0].newInstance(List.of(), Map.of(), "move", Map.of());
            Method tierOf = type.getDeclaredMethod("tier");
            tierOf.setAccessible(true);
            Object tier = tierOf.invoke(
                    type.getMethod("compile", String.class, environment).invoke(null, "move = 1", names));

            tier.getClass().getMethod("pin", boolean.class).invoke(tier, true);

            assertThat(tier.getClass().getMethod("bytecode").invoke(tier)).isNull();
        }
    }

    @Test
    void theDeepestRecursionFitsAQuarterOfAThreadsStack() throws Exception {
        TierComparison played = onStackOf(256, () -> compared(COUNT_DOWN + "down(200)"));

        assertThat(played.turnsInBytecode).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"10, 2", "200, 0"})
    void deepRecursionWithLargeFramesIsLeftToTheInterpreter(int depth, int turnsInBytecode) throws Exception {
        String nested = "0 or 0 < 1 + 1 * (".repeat(98) + "f(k - 1)" + ")".repeat(98);
        String source = "func f(k) { if k is 1 { return 1 } return " + nested + " } x = f(" + depth + ")";

        // With room to spare, so that it is the limit on frames that stops bytecode.
        TierComparison played = onStackOf(8_192, () -> compared(source));

        assertThat(List.of(played.turns, played.turnsInBytecode)).containsExactly(2, turnsInBytecode);
    }

    @Test
    void aClassIsUnloadedOnceNoScriptHasIt() {
        WeakReference<Class<?>> generated = classThatHasRun();
        for (int i = 0; i < 10 && !generated.refersTo(null); i++) {
            System.gc();
        }

        assertThat(generated.get()).isNull();
    }

    private static WeakReference<Class<?>> classThatHasRun() {
        Script script = Tiers.compiled(Runs.compile("func f(n) { return [n] } move = f(rand)[0]"));
        new Runs().interpreter.run(script, SENSORS, 1);
        return new WeakReference<>(script.tier().bytecode().prototype().getClass());
    }

    private static TierComparison compared(String source) {
        return new TierComparison(Runs.ENVIRONMENT, 0).play(source, 2);
    }

    private static <T> T onStackOf(int kibibytes, Supplier<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work::get);
        new Thread(null, task, "own-stack", kibibytes * 1024L).start();
        return task.get();
    }
}
