package dev.botyard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A release promises the public types of {@code engine} and of the packages directly below it. More may be added. */
class PublicTypesTest {
    private static final Path RELEASED = Path.of("src/test/resources/dev/botyard/engine/released-signatures.txt");

    /** A release copies this file over {@link #RELEASED}. */
    private static final Path PRESENT = Path.of("target/engine-signatures.txt");

    private static final Pattern INTERNAL_TYPE = Pattern.compile("engine\\.[a-z]+\\.[a-z]+\\.");

    private static final List<String> SIGNATURES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.botyard.engine").stream()
                    .map(JavaClass::reflect)
                    .filter(type -> isPublic(type)
                            && !INTERNAL_TYPE.matcher(type.getName()).find())
                    .flatMap(PublicTypesTest::signaturesOf)
                    .map(signature -> signature.replaceAll("dev\\.botyard\\.|java\\.(lang|util)\\.", ""))
                    .sorted()
                    .toList();

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        Files.write(PRESENT, SIGNATURES);

        assertThat(Files.readAllLines(RELEASED))
                .isNotEmpty()
                .filteredOn(released -> !SIGNATURES.contains(released))
                .as("released signatures that are gone")
                .isEmpty();
    }

    @Test
    void noSignatureNamesAnInternalType() {
        assertThat(SIGNATURES).filteredOn(INTERNAL_TYPE.asPredicate()).isEmpty();
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
    }

    /** A line for the type, for each of its supertypes and for each of its public members. */
    private static Stream<String> signaturesOf(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(Objects::nonNull)
                .map(supertype -> "is a " + supertype.getTypeName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .map(member -> member.replace(type.getName() + ".", ""));
        return Stream.of(Stream.of(Modifier.toString(type.getModifiers())), supertypes, members)
                .flatMap(lines -> lines.map(line -> type.getName() + ": " + line));
    }
}
