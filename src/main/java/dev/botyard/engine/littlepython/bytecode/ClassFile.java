package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.vm.Bytecode;
import dev.botyard.engine.littlepython.vm.CompiledScript;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A script's class, before the JVM has it.
 *
 * @param sizes of the methods that hold the script's code, in bytes and by name
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
record ClassFile(byte[] bytes, Map<String, Integer> sizes) {
    /** What a turn's calls may take of a thread's stack, which has 1 MiB unless the JVM is told otherwise. */
    private static final int STACK_BYTES = 128 * 1024;

    private static final int FRAME_HEADER_BYTES = 128;

    /** As a hidden class: no other class can name it, and it is unloaded once nothing refers to it. */
    Bytecode load() {
        try {
            Object prototype = MethodHandles.lookup()
                    .defineHiddenClass(bytes, true)
                    .lookupClass()
                    .getConstructor()
                    .newInstance();
            return new Bytecode((CompiledScript) prototype, Math.min(Limits.CALL_DEPTH, STACK_BYTES / largestFrame()));
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException("A generated class has a public constructor", impossible);
        }
    }

    /** In bytes, of any function. Machine code keeps intermediate results in its frame, so the code's size counts too. */
    private int largestFrame() {
        int[] largest = {FRAME_HEADER_BYTES};
        ClassVisitor measure = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] thrown) {
                return !name.startsWith(Scope.FUNCTION)
                        ? null
                        : new MethodVisitor(Opcodes.ASM9) {
                            @Override
                            public void visitMaxs(int stack, int locals) {
                                int frame = FRAME_HEADER_BYTES
                                        + Long.BYTES * (stack + locals)
                                        + sizes.getOrDefault(name, 0) / 2;
                                largest[0] = Math.max(largest[0], frame);
                            }
                        };
            }
        };
        new ClassReader(bytes).accept(measure, ClassReader.SKIP_FRAMES);
        return largest[0];
    }
}
