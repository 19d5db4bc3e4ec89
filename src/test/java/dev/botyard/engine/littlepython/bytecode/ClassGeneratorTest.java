package dev.botyard.engine.littlepython.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.littlepython.UnrulyScript;
import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.compile.Compiler;
import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Parser;
import dev.botyard.engine.littlepython.syntax.Scanner;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;

class ClassGeneratorTest {
    private static final PredefinedNames NAMES =
            new PredefinedNames(List.of("level"), "board", Map.of("north", 119L), "move", Map.of());

    // The tags of a constant pool's entries.
    private static final int CLASS = 7;
    private static final Set<Integer> TEXT_NUMBERS_AND_MEMBERS = Set.of(1, 3, 5, CLASS, 9, 10, 12);

    @Test
    void noNameOfAScriptIsInItsClass() {
        String source =
                "func hush_f(hush_p) { hush_l = [hush_p] return hush_l } hush_g = hush_f(level) move = hush_r # hush";

        byte[] file = classOf(source);

        assertThat(new String(file, ISO_8859_1)).doesNotContain("hush", "level", "move");
        assertThat(classOf(source.replace("hush", "wait"))).isEqualTo(file);
    }

    /** A class can reach another only through its constant pool. */
    @Test
    void generatedCodeReachesOnlyItsRuntime() {
        Set<String> reached = new TreeSet<>();
        Set<Integer> tags = new TreeSet<>();
        for (int seed = 0; seed < 100; seed++) {
            byte[] file = classOf(new UnrulyScript(seed).next());
            ClassReader reader = new ClassReader(file);
            for (int entry = 1; entry < reader.getItemCount(); entry++) {
                // The entry after a long is not used.
                int offset = reader.getItem(entry);
                int tag = offset == 0 ? 1 : reader.readByte(offset - 1);
                tags.add(tag);
                if (tag == CLASS) {
                    reached.add(reader.readUTF8(offset, new char[reader.getMaxStringLength()]));
                }
            }
        }

        assertThat(tags).isSubsetOf(TEXT_NUMBERS_AND_MEMBERS);
        // ASM names Throwable in the frames of code that can never run.
        reached.remove("java/lang/Throwable");
        assertThat(reached)
                .map(name -> name.replace("dev/botyard/engine/littlepython/", ""))
                .containsExactly(
                        "bytecode/Generated", "vm/CompiledScript", "vm/Operators", "vm/Support", "vm/ValueArray");
    }

    private static byte[] classOf(String source) {
        Diagnostics errors = new Diagnostics();
        var code = Compiler.compile(Parser.parse(Scanner.scan(source, errors), errors), NAMES);
        return ClassGenerator.generate(source, NAMES, code).bytes();
    }
}
