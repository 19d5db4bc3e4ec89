package dev.botyard.engine.littlepython;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LanguagePropertiesTest {
    private static final List<String> WORDS = List.of(("if elif else for func return and or not is while def If var a"
                    + " m g f0 f1 p rand move 0 1 65535 9223372036854775807 = == < + - * / % ( ) [ ] { } , ; : += ++ &&"
                    + " . \" // /* # \n \r \0 \uD800 😀 [m] m[0] [m,m] f0(m,g)")
            .split(" "));

    @Property(tries = 600, seed = "1")
    void theMachineGivesTheResultsAndTheCountOfAWalkOverTheTree(@ForAll long seed) {
        String source = new RandomScript(seed).next();
        TreeWalker model = new TreeWalker(source);
        Script script = Runs.compile(source);
        Interpreter interpreter = new Runs().interpreter;
        for (int turn = 1; turn <= 3; turn++) {
            Map<String, String> expected;
            try {
                expected = model.turn(turn);
            } catch (ArithmeticException overflow) {
                int failing = turn;
                assertThatThrownBy(() -> interpreter.run(script, new int[] {3}, failing))
                        .hasMessageContaining("too large");
                return;
            }
            Assume.that(model.operations <= Limits.OPERATIONS_PER_TURN);
            interpreter.run(script, new int[] {3}, turn);

            Map<String, String> actual = new HashMap<>(interpreter.variables().arrays());
            interpreter.variables().numbers().forEach((name, value) -> actual.put(name, value.toString()));
            assertThat(actual).as(source).isEqualTo(expected);
            assertThat(interpreter.operationsUsed()).as(source).isEqualTo(model.operations);
        }
    }

    @Property(tries = 3000, seed = "2")
    void garbageGetsMessagesOrRunsWithinTheLimits(@ForAll("garbage") String source) {
        staysWithinLimits(source);
    }

    @Property(tries = 1500, seed = "3")
    void aDamagedScriptGetsMessagesOrRunsWithinTheLimits(@ForAll long seed) {
        Random random = new Random(seed);
        String[] words = new RandomScript(seed).next().split(" ");
        words[random.nextInt(words.length)] = WORDS.get(random.nextInt(WORDS.size()));

        staysWithinLimits(String.join(" ", words));
    }

    @Provide
    Arbitrary<String> garbage() {
        Arbitrary<List<String>> words = Arbitraries.of(WORDS).list().ofMaxSize(30);
        return Arbitraries.oneOf(
                words.map(some -> String.join(" ", some)),
                words.map(some -> String.join("", some).repeat(20)),
                Arbitraries.strings().all());
    }

    private static void staysWithinLimits(String source) {
        Script script = Runs.compile(source);
        List<Diagnostic> messages = new ArrayList<>(script.errors());
        messages.addAll(script.warnings());
        Interpreter interpreter = new Runs().interpreter;
        try {
            interpreter.run(script, new int[] {3}, 1);
            interpreter.run(script, new int[] {3}, 2);
        } catch (ScriptError error) {
            messages.add(error.diagnostic());
        }

        assertThat(interpreter.operationsUsed()).isBetween(0L, 2L * Limits.OPERATIONS_PER_TURN);
        assertThat(messages).allSatisfy(message -> {
            assertThat(message.code()).matches("[a-z_]+");
            assertThat(message.at().line()).isBetween(1, (int) source.lines().count() + 1);
            assertThat(message.detail()).doesNotContain("\0");
            assertThat(UTF_8.newEncoder().canEncode(message.detail())).isTrue();
        });
        VariablesReader reader = new VariablesReader(Runs.ENVIRONMENT);
        interpreter
                .variables()
                .numbers()
                .forEach((name, value) ->
                        assertThat(reader.addNumber(name, value)).isEmpty());
        interpreter
                .variables()
                .arrays()
                .forEach((name, text) -> assertThat(reader.addArray(name, text)).isEmpty());
        assertThat(reader.variables()).isEqualTo(interpreter.variables());
    }
}
