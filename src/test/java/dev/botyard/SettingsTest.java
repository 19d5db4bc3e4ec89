package dev.botyard;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.ConfigMappings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The table of settings in docs/operations.md. */
@AnalyzeClasses(packages = "dev.botyard", importOptions = ImportOption.DoNotIncludeTests.class)
class SettingsTest {
    private static final String TABLE = "docs/operations.md";

    @ArchTest
    static void listsExactlyTheSettingsThatTheCodeReads(JavaClasses classes) throws IOException {
        Set<String> read = find("(?:name = |setting\\(|Value\\()\"(botyard\\.[a-z.-]+)\"", "src/main/java");
        classes.stream()
                .filter(type -> type.isAnnotatedWith(ConfigMapping.class))
                .map(type -> ConfigMappings.getProperties(ConfigMappings.ConfigClass.configClass(type.reflect())))
                .forEach(properties -> read.addAll(properties.keySet()));

        assertThat(read.stream()
                        .map(name ->
                                name.replace("[*]", "").replaceAll("\\W", "_").toUpperCase(Locale.ROOT))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(find("`(BOTYARD_\\w+)`", TABLE));
    }

    @ArchTest
    static void listsAllThatTheImageAndTheManifestsSet(JavaClasses unused) throws IOException {
        String variable = "\\b((?:BOTYARD|QUARKUS)_[A-Z_]+)";
        assertThat(find(variable, "docker", "k8s")).isNotEmpty().isSubsetOf(find(variable, TABLE));
    }

    private static Set<String> find(String regex, String... places) throws IOException {
        Pattern pattern = Pattern.compile(regex);
        Set<String> found = new TreeSet<>();
        for (String place : places) {
            try (var files = Files.walk(Path.of(place))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    pattern.matcher(Files.readString(file)).results().forEach(match -> found.add(match.group(1)));
                }
            }
        }
        return found;
    }
}
