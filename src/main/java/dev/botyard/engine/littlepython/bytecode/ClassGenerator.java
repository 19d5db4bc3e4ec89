package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.compile.Code;
import dev.botyard.engine.littlepython.compile.OperationCount;
import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Parser;
import dev.botyard.engine.littlepython.syntax.Scanner;
import dev.botyard.engine.littlepython.syntax.SyntaxTree;
import dev.botyard.engine.littlepython.vm.CompiledScript;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the subclass of {@link CompiledScript} for one script. */
final class ClassGenerator {
    /** HotSpot's {@code HugeMethodLimit}. It never turns a longer method into machine code. */
    private static final int METHOD_BYTES = 8_000;

    /** A method may have 255 slots of parameters, and each of a function's may take three. */
    private static final int MOST_PARAMETERS = 84;

    /** Of the machine's. It bounds the time that writing a class takes, and the memory that the class needs. */
    private static final int MOST_INSTRUCTIONS = 4_000;

    private static final String SUPERCLASS = Type.getInternalName(CompiledScript.class);

    private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Map<String, Integer> sizes = new HashMap<>();
    private final Names names;
    private final ArrayDepths depths;
    private final OperationCount count;
    private final Code code;

    private ClassGenerator(SyntaxTree tree, PredefinedNames predefined, Code code) {
        this.names = new Names(tree, predefined);
        this.depths = new ArrayDepths(names);
        this.count = OperationCount.in(tree, predefined);
        this.code = code;
    }

    /** Null if the script is too large. It is parsed again, since a script in play does not hold on to its tree. */
    static @Nullable ClassFile generate(String source, PredefinedNames predefined, Code code) {
        if (code.instructions().length > MOST_INSTRUCTIONS) {
            return null;
        }
        Diagnostics none = new Diagnostics();
        SyntaxTree tree = Parser.parse(Scanner.scan(source, none), none);
        if (tree.functions().stream().anyMatch(each -> each.parameterNames().size() > MOST_PARAMETERS)) {
            return null;
        }
        return new ClassGenerator(tree, predefined, code).write();
    }

    private @Nullable ClassFile write() {
        out.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, MethodCode.CLASS, null, SUPERCLASS, null);
        body(names.topLevel);
        names.functions().forEach(this::body);
        sizes.put("load", load(new MethodCode(out, "load", "()V")));
        sizes.put("keep", keep(new MethodCode(out, "keep", "()V")));
        if (Collections.max(sizes.values()) > METHOD_BYTES) {
            return null;
        }
        names.fields().forEach((name, field) -> MethodCode.declare(out, field, names.mayBeCreated(name)));
        constructor();
        fresh();
        run();
        out.visitEnd();
        return new ClassFile(out.toByteArray(), sizes);
    }

    private void body(Scope scope) {
        MethodCode method = new MethodCode(out, scope.method(), MethodCode.descriptorOf(scope));
        sizes.put(scope.method(), new BodyWriter(method, names, depths, count, scope).write());
    }

    private int load(MethodCode method) {
        names.predefined.constants().forEach((name, value) -> {
            Variable field = names.fields().get(name);
            if (field != null) {
                method.store(field, () -> method.pushNumberFor(field, () -> method.pushLong(value)));
            }
        });
        loadSensors(method);
        for (int number = 0; number < code.globals().length; number++) {
            loadGlobal(method, code.globals()[number].name(), number);
        }
        return method.finish(Opcodes.RETURN);
    }

    private void loadSensors(MethodCode method) {
        List<String> sensors = names.predefined.sensors();
        for (int i = 0; i < sensors.size(); i++) {
            int number = i;
            Variable field = names.fields().get(sensors.get(number));
            if (field != null && names.predefined.usesArrays() && number == sensors.size() - 1) {
                method.store(field, () -> {
                    method.runtime("grid");
                    method.pushLong(0);
                });
            } else if (field != null) {
                method.store(field, () -> method.pushNumberFor(field, () -> method.runtime("sensor", number)));
            }
        }
    }

    private void loadGlobal(MethodCode method, String name, int number) {
        Variable field = names.fields().get(name);
        if (names.isOnlyLocal(name)) {
            method.runtime("checkAbsent", number);
        } else if (field != null) {
            method.store(field, () -> {
                method.runtime(field.holdsArrays() ? "valueIn" : "numberIn", number);
                if (field.holdsArrays()) {
                    method.runtime("held");
                }
            });
            if (names.mayBeCreated(name)) {
                method.storeExists(field, () -> method.runtime("exists", number));
            }
        }
    }

    private int keep(MethodCode method) {
        for (int number = 0; number < code.globals().length; number++) {
            String name = code.globals()[number].name();
            Variable field = names.fields().get(name);
            boolean isOutput = name.equals(names.predefined.output());
            if (field != null && (isOutput || names.mayBeCreated(name))) {
                method.load(field);
                if (isOutput) {
                    method.emit(Opcodes.ICONST_1);
                } else {
                    method.loadExists(field);
                }
                method.runtime(field.holdsArrays() ? "keepValue" : "keepNumber", number);
            }
        }
        return method.finish(Opcodes.RETURN);
    }

    private void run() {
        MethodCode method = new MethodCode(out, "run", "(I)V");
        method.self();
        method.call("load", "()V");
        method.self();
        method.emit(Opcodes.ILOAD, 1);
        method.call(names.topLevel.method(), MethodCode.descriptorOf(names.topLevel));
        method.emit(Opcodes.POP2);
        method.self();
        method.call("keep", "()V");
        method.finish(Opcodes.RETURN);
    }

    private void constructor() {
        MethodVisitor method = out.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        method.visitVarInsn(Opcodes.ALOAD, 0);
        construct(method, SUPERCLASS, Opcodes.RETURN);
    }

    private void fresh() {
        MethodVisitor method = out.visitMethod(
                Opcodes.ACC_PUBLIC, "fresh", "()" + Type.getDescriptor(CompiledScript.class), null, null);
        method.visitTypeInsn(Opcodes.NEW, MethodCode.CLASS);
        method.visitInsn(Opcodes.DUP);
        construct(method, MethodCode.CLASS, Opcodes.ARETURN);
    }

    /** Ends a method with the call of a constructor. */
    private static void construct(MethodVisitor method, String type, int returnOpcode) {
        method.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", "()V", false);
        method.visitInsn(returnOpcode);
        method.visitMaxs(0, 0);
        method.visitEnd();
    }
}
