package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.platform.startup.Main;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.PackagedService;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a copy of the script from another directory, with a PATH that holds only what each test puts there. */
@EnabledOnOs(LINUX)
class RunScriptIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private Path project;
    private Path tools;
    private Launch run;

    @BeforeEach
    void copyScript() throws IOException {
        project = sandbox.root().resolve("a checkout");
        Path jvm = Files.createDirectories(project.resolve("src/main/jvm"));
        Files.copy(Path.of("src/main/jvm/options"), jvm.resolve("options"));
        program(jvm.resolve("archive-classes"), "echo 'archiver ran'; exit 1");
        tools = Files.createDirectory(sandbox.root().resolve("tools"));
        for (String tool : List.of("cat", "dirname", "find", "sed")) {
            Files.createSymbolicLink(tools.resolve(tool), onPath(tool));
        }
        Path script = Files.copy(Path.of("run"), project.resolve("run"));
        run = sandbox.launch(List.of(script.toString()))
                .with("PATH", tools.toString())
                .without("JAVA_HOME");
    }

    @Test
    void withoutJava() throws IOException {
        assertThat(run.refusal()).contains("Java was not found", "Install JDK 17");
    }

    @Test
    void withAWrongJavaHome() throws IOException {
        fakeJdk("17.0.1");

        assertThat(run.with("JAVA_HOME", project.toString()).refusal()).contains("JAVA_HOME is " + project);
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_402, 8", "11.0.22, 11", "16, 16"})
    void withAnOldJava(String version, int release) throws IOException {
        fakeJdk(version);

        assertThat(run.refusal()).contains("is Java " + release + ", which is too old", "Install JDK 17");
    }

    @Test
    void withoutACompiler() throws IOException {
        fakeJdk("17.0.1");
        Files.delete(tools.resolve("javac"));

        assertThat(run.refusal()).contains("without a compiler", "Install JDK 17");
    }

    @Test
    void withoutMaven() throws IOException {
        fakeJdk("25-ea");

        assertThat(run.refusal()).contains("Maven was not found", "Install Maven");
    }

    @Test
    void aFailedBuildStartsNothing() throws IOException {
        fakeJdk("17.0.1");
        tool("mvn", "echo 'no such library'; exit 1");

        assertThat(run.refusal())
                .contains("no such library", "The build failed")
                .doesNotContain("java ran");
    }

    @Test
    void buildsOnlyWhenTheJarIsMissingOrOlderThanTheSources() throws IOException {
        fakeJdk("17.0.1");
        Path jar =
                Files.createDirectories(project.resolve("target/quarkus-app")).resolve("quarkus-run.jar");
        tool("mvn", "echo \"mvn ran $*\"; echo > target/quarkus-app/quarkus-run.jar");

        assertThat(output()).contains("mvn ran", "-Dmaven.test.skip=true", "java ran", " -jar " + jar);
        assertThat(output()).contains("java ran").doesNotContain("mvn ran");
        Files.setLastModifiedTime(jar, FileTime.from(Instant.now().minusSeconds(3600)));
        assertThat(output()).contains("mvn ran", "java ran");
    }

    @Test
    void buildsAgainWhenTheHouseBotsScriptChanges() throws IOException {
        fakeJdk("17.0.1");
        Files.createDirectories(project.resolve("target/quarkus-app"));
        tool("mvn", "echo 'mvn ran'; echo > target/quarkus-app/quarkus-run.jar");
        output();

        Path script = Files.createDirectory(project.resolve("examples")).resolve("expert.lp");
        Files.setLastModifiedTime(
                Files.createFile(script), FileTime.from(Instant.now().plusSeconds(3600)));

        assertThat(output()).contains("mvn ran");
    }

    @Test
    void triesToArchiveTheClassesOnceForEachJdkAndStartsEvenIfThatFails() throws IOException {
        fakeJdk("17.0.1");
        Files.createDirectories(project.resolve("target/quarkus-app"));
        tool("mvn", "echo > target/quarkus-app/quarkus-run.jar");

        assertThat(output()).contains("archiver ran", "java ran");
        assertThat(output()).contains("java ran").doesNotContain("archiver ran");
        fakeJdk("17.0.2");
        assertThat(output()).contains("archiver ran", "java ran");
    }

    @Test
    void becomesTheServiceSoThatSigtermReachesIt() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectory(project.resolve("target")).resolve("quarkus-app"), PackagedService.FOLDER);
        var service = withRealJdk()
                .with("BOTYARD_DATA_DIR", "here")
                .with("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=loaded.log")
                .startReady();
        assertThat(sandbox.root().resolve("here/postgres")).isDirectory();

        service.terminate();

        await().until(() -> sandbox.postgres().isEmpty());
        assertThat(Files.readAllLines(sandbox.root().resolve("loaded.log")))
                .filteredOn(line -> line.contains(" " + Main.class.getName() + " "))
                .singleElement(STRING)
                .endsWith("source: shared objects file");
    }

    @Test
    void anArchiveOfAnotherBuildCostsOnlyTime() throws IOException {
        Path application = Files.createDirectory(project.resolve("target")).resolve("quarkus-app");
        PathUtils.copyDirectory(PackagedService.FOLDER, application);

        ServiceProcess service = withRealJdk().startReady();

        assertThat(service.output()).doesNotContainIgnoringCase("warning").doesNotContain("classes.jsa");
    }

    private Launch withRealJdk() throws IOException {
        Files.createSymbolicLink(tools.resolve("unshare"), onPath("unshare"));
        Files.createSymbolicLink(tools.resolve("true"), onPath("true"));
        try (var sources = Files.walk(project.resolve("src/main"))) {
            for (Path source : sources.toList()) {
                Files.setLastModifiedTime(source, FileTime.fromMillis(0));
            }
        }
        return run.with("JAVA_HOME", System.getProperty("java.home"));
    }

    private String output() throws IOException {
        ServiceProcess process = run.start();
        assertThat(process.awaitExit()).as(process.output()).isZero();
        return process.output();
    }

    private void fakeJdk(String version) throws IOException {
        tool(
                "java",
                "[ $1 = -version ] && echo 'openjdk version \"" + version + "\" 2024' >&2 || echo \"java ran $*\"");
        tool("javac", "");
    }

    private void tool(String name, String script) throws IOException {
        program(tools.resolve(name), script);
    }

    private static void program(Path file, String script) throws IOException {
        Files.writeString(file, "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true);
    }

    private static Path onPath(String tool) {
        return Arrays.stream(System.getenv("PATH").split(":"))
                .map(folder -> Path.of(folder, tool))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow();
    }
}
