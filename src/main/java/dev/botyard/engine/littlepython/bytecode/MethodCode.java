package dev.botyard.engine.littlepython.bytecode;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.littlepython.vm.CompiledScript;
import dev.botyard.engine.littlepython.vm.Operators;
import dev.botyard.engine.littlepython.vm.Support;
import dev.botyard.engine.littlepython.vm.ValueArray;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The instructions of one method. On the JVM's stack a number is a {@code long}, and a value of either kind is an array
 * or null with a {@code long} above it. Every name in the class is made here or in {@link Scope}, from numbers alone.
 */
final class MethodCode {
    static final String CLASS = MethodCode.class.getPackageName().replace('.', '/') + "/Generated";
    static final String ARRAY = Type.getDescriptor(ValueArray.class);

    private static final Map<String, Method> RUNTIME = Stream.of(Operators.class, Support.class)
            .flatMap(type -> Stream.of(type.getMethods()).filter(method -> method.getDeclaringClass() == type))
            .collect(Collectors.toMap(Method::getName, method -> method));

    private final MethodVisitor out;
    private int nextSlot = 1;

    MethodCode(ClassVisitor owner, String name, String descriptor) {
        out = owner.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null);
        out.visitCode();
    }

    /** The last parameter is how many calls may still begin. A value's number is returned by {@link Support#hold}. */
    static String descriptorOf(Scope scope) {
        return scope.parameters().stream()
                .map(parameter -> parameter.holdsArrays() ? ARRAY + "J" : "J")
                .collect(Collectors.joining("", "(", "I)" + (scope.result().holdsArrays() ? ARRAY : "J")));
    }

    static void declare(ClassVisitor owner, Variable field, boolean mayBeCreated) {
        owner.visitField(Opcodes.ACC_PRIVATE, "n" + field.place, "J", null, null);
        if (field.holdsArrays()) {
            owner.visitField(Opcodes.ACC_PRIVATE, "a" + field.place, ARRAY, null, null);
        }
        if (mayBeCreated) {
            owner.visitField(Opcodes.ACC_PRIVATE, "e" + field.place, "Z", null, null);
        }
    }

    /** Gives a local the method's next slots. */
    void place(Variable local) {
        local.place = takeSlots(local.holdsArrays() ? 3 : 2);
    }

    int takeSlots(int count) {
        nextSlot += count;
        return nextSlot - count;
    }

    void emit(int opcode) {
        out.visitInsn(opcode);
    }

    void emit(int opcode, int slot) {
        out.visitVarInsn(opcode, slot);
    }

    void increase(int slot, int amount) {
        for (int left = amount; left > 0; left -= Short.MAX_VALUE) {
            out.visitIincInsn(slot, Math.min(left, Short.MAX_VALUE));
        }
    }

    void jump(int opcode, Label to) {
        out.visitJumpInsn(opcode, to);
    }

    void mark(Label here) {
        out.visitLabel(here);
    }

    void self() {
        emit(Opcodes.ALOAD, 0);
    }

    void pushInt(int value) {
        if (value == (short) value) {
            out.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    void pushLong(long value) {
        if (value == 0 || value == 1) {
            emit(Opcodes.LCONST_0 + (int) value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    /** Calls a method of {@link Operators} or {@link Support}, and adds {@code this} if it takes that. */
    void runtime(String name) {
        Method method = requireNonNull(RUNTIME.get(name), name);
        if (List.of(method.getParameterTypes()).contains(CompiledScript.class)) {
            self();
        }
        String owner = Type.getInternalName(method.getDeclaringClass());
        out.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, Type.getMethodDescriptor(method), false);
    }

    void runtime(String name, int lastArgument) {
        pushInt(lastArgument);
        runtime(name);
    }

    void call(String method, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, CLASS, method, descriptor, false);
    }

    void loadArray(Variable variable) {
        if (variable.isField) {
            self();
            out.visitFieldInsn(Opcodes.GETFIELD, CLASS, "a" + variable.place, ARRAY);
        } else {
            emit(Opcodes.ALOAD, variable.place);
        }
    }

    /** Pushes a value if the variable holds arrays, and otherwise a number. */
    void load(Variable variable) {
        if (variable.holdsArrays()) {
            loadArray(variable);
        }
        if (variable.isField) {
            self();
            out.visitFieldInsn(Opcodes.GETFIELD, CLASS, "n" + variable.place, "J");
        } else {
            emit(Opcodes.LLOAD, numberSlot(variable));
        }
    }

    /** Stores what {@code source} pushes, which is what {@link #load} would. */
    void store(Variable variable, Runnable source) {
        if (variable.isField) {
            self();
            if (variable.holdsArrays()) {
                self();
            }
        }
        source.run();
        if (variable.isField) {
            storeField(variable);
        } else {
            emit(Opcodes.LSTORE, numberSlot(variable));
            if (variable.holdsArrays()) {
                emit(Opcodes.ASTORE, variable.place);
            }
        }
    }

    private void storeField(Variable field) {
        if (field.holdsArrays()) {
            // From this, this, array, number to this, number, this, array.
            emit(Opcodes.DUP2_X2);
            emit(Opcodes.POP2);
            out.visitFieldInsn(Opcodes.PUTFIELD, CLASS, "a" + field.place, ARRAY);
        }
        out.visitFieldInsn(Opcodes.PUTFIELD, CLASS, "n" + field.place, "J");
    }

    void clear(Variable variable) {
        store(variable, () -> pushNumberFor(variable, () -> pushLong(0)));
    }

    /** Pushes a number in the form that this variable takes. */
    void pushNumberFor(Variable variable, Runnable number) {
        if (variable.holdsArrays()) {
            emit(Opcodes.ACONST_NULL);
        }
        number.run();
    }

    void loadExists(Variable field) {
        self();
        out.visitFieldInsn(Opcodes.GETFIELD, CLASS, "e" + field.place, "Z");
    }

    void storeExists(Variable field, Runnable source) {
        self();
        source.run();
        out.visitFieldInsn(Opcodes.PUTFIELD, CLASS, "e" + field.place, "Z");
    }

    /** Returns the method's size in bytes. */
    int finish(int returnOpcode) {
        emit(returnOpcode);
        Label end = new Label();
        mark(end);
        out.visitMaxs(0, 0);
        out.visitEnd();
        return end.getOffset();
    }

    private static int numberSlot(Variable local) {
        return local.holdsArrays() ? local.place + 1 : local.place;
    }
}
