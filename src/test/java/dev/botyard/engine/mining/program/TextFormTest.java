package dev.botyard.engine.mining.program;

import static dev.botyard.engine.mining.MiningProgram.fromText;
import static dev.botyard.engine.mining.Refusals.faultsOf;
import static dev.botyard.engine.mining.Refusals.messagesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Message;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.text.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "left; loop 3 { mine; forward }",
                "LEFT,Loop 3{Mine,FORWARD}",
                ";left;;\tloop 03 {mine forward;},",
                "\uFEFFleft\r\nloop 3\r\n{\r\n  mine\r\n  forward\r\n}\r\n",
                "left # old line ends\rloop 3 {\rmine\rforward\r}",
                "left\u00A0loop\u202F3\u00A0{\u200Bmine\u3000forward }",
                "left# déjà vu } 🤖\nloop # três\n3 { mine forward } # fin"
            })
    void aProgramReadsTheSameHoweverItWasSaved(String source) {
        MiningProgram program = fromText(source);

        assertThat(program).hasToString("left; loop 3 { mine; forward }");
        assertThat(program.source()).isEqualTo(source);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "\uFEFF", "# nothing yet", ";,"})
    void textWithNoBlockIsTheEmptyProgram(String source) {
        assertThat(fromText(source)).isEqualTo(Mining.GAME.idleProgram());
    }

    @Test
    void aLoopsCountIsOneUnlessGiven() {
        assertThat(fromText("loop { mine }")).isEqualTo(fromText("loop 1 { mine }"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            left jump                     | 1:6 unknown_block
            repeat 3 { mine }             | 1:1 unknown_block
            loop 0 { mine }               | 1:6 out_of_range
            loop 11 { mine }              | 1:6 out_of_range
            loop -1 { mine }              | 1:6 out_of_range
            loop 2.5 { mine }             | 1:6 out_of_range
            loop 99999999999999999999 { } | 1:6 out_of_range
            loop 3 mine                   | 1:8 missing_brace
            loop                          | 1:5 missing_brace
            loop 3 { mine                 | 1:8 missing_brace
            mine }                        | 1:6 unexpected_brace
            mine { left }                 | 1:6 unexpected_brace
            forward 3                     | 1:9 not_a_loop
            loop { loop 2 { mine } }      | 1:8 nested_loop
            """)
    void oneMistakeIsOneFaultAtItsPlace(String source, String fault) {
        assertThat(faultsOf(() -> fromText(source))).containsExactly(fault);
    }

    @Test
    void everyFaultIsReportedWithColumnsAsAnEditorCountsThem() {
        assertThat(faultsOf(() -> fromText("\uFEFFhop\r\n# é\r\n🤖\u00A0skip")))
                .containsExactly("1:1 unknown_block", "3:1 unknown_block", "3:3 unknown_block");
    }

    @Test
    void aMisspeltBlockGetsASuggestion() {
        assertThat(messagesOf(() -> fromText("Foward")))
                .containsExactly(Message.inSource(
                        "unknown_block", "There is no block `Foward`. Did you mean `forward`?", Location.START));
    }

    @Test
    void aProgramHoldsTwoHundredBlocksLoopsIncluded() {
        String full = "loop { mine }\n".repeat(100);

        assertThat(fromText(full).cost()).isEqualTo(100);
        assertThat(faultsOf(() -> fromText(full + "left left"))).containsExactly("101:1 too_many_blocks");
    }

    @Test
    void theSizeLimitCountsBytes() {
        String full = "# " + "é".repeat(MiningProgram.MAX_SOURCE_BYTES / 2 - 1);

        assertThat(fromText(full).blocks()).isEmpty();
        assertThat(faultsOf(() -> fromText(full + " "))).containsExactly("1:1 too_long");
    }

    @Test
    void deepBracesAreRefusedWithoutExhaustingTheStack() {
        assertThat(faultsOf(() -> fromText("{".repeat(30_000) + "}".repeat(30_000))))
                .startsWith("1:1 unexpected_brace");
    }
}
