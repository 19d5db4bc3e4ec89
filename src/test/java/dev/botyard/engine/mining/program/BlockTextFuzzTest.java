package dev.botyard.engine.mining.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.text.SourceMessages;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTextFuzzTest {
    private static final Pattern BLOCK = Pattern.compile("forward|backward|left|right|mine|place|loop");

    @ValueSource(
            strings = {"forward; loop 3 { mine, LEFT } # dig\r\nplace", "loop { loop 11 { backward", "right 2 } mien"})
    @FuzzTest
    void textGetsUsableMessagesOrMeansExactlyItsWords(@NotNull String source) {
        MiningProgram program;
        try {
            program = MiningProgram.fromText(source);
        } catch (InvalidInput invalid) {
            invalid.messages()
                    .forEach(fault -> SourceMessages.assertUsable(fault.code(), fault.detail(), fault.at(), source));
            return;
        }

        List<String> words = blocksNamedIn(source.replaceAll("#[^\r\n]*", ""));
        assertThat(blocksNamedIn(program.toString())).isEqualTo(words);
        assertThat(program.cost())
                .isEqualTo(words.stream().filter(word -> !word.equals("loop")).count());
        assertThat(MiningProgram.fromText(program.toString())).isEqualTo(program);
        assertThat(MiningProgram.fromBlocks(program.blocks())).isEqualTo(program);
    }

    private static List<String> blocksNamedIn(String text) {
        return BLOCK.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
