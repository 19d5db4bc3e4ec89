package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How to start a service. It may be started again and again, and never sees the developer's own settings. */
public final class Launch {
    private final Sandbox sandbox;
    private final List<String> command;
    private final Map<String, String> environment = new HashMap<>(System.getenv());

    Launch(Sandbox sandbox, List<String> command) {
        this.sandbox = sandbox;
        this.command = new ArrayList<>(command);
        environment.keySet().removeIf(name -> name.matches("(QUARKUS|BOTYARD|XDG)_.*|.*JAVA.*_OPTIONS"));
        environment.put("HOME", sandbox.root().toString());
    }

    public Launch with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    public Launch with(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    public Launch without(String variable) {
        environment.remove(variable);
        return this;
    }

    public Launch asOrdinaryUser() throws IOException {
        OrdinaryUser.requireJava();
        command.addAll(0, OrdinaryUser.prefix());
        return this;
    }

    /** As a terminal runs it: in a process group of its own, and heeding Ctrl-C even if the build does not. */
    public Launch asForegroundJob() {
        command.addAll(0, List.of("setsid", "env", "--default-signal=INT"));
        return this;
    }

    public ServiceProcess start() throws IOException {
        Path output = Files.createTempFile(sandbox.root(), "output-", ".log");
        var builder = new ProcessBuilder(command)
                .directory(sandbox.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return sandbox.closeAfterwards(new ServiceProcess(builder.start(), output));
    }

    public ServiceProcess startReady() throws IOException {
        return start().awaitReady();
    }

    /** Checks what every refusal promises (a few lines, a failing status, no stack trace), and gives its words. */
    public String refusal() throws IOException {
        ServiceProcess process = start();
        int status = process.awaitExit();
        assertThat(process.output()).contains("Botyard cannot start.").doesNotContain("\tat ", "Exception");
        assertThat(process.output().lines()).hasSizeLessThanOrEqualTo(8);
        assertThat(status).isEqualTo(1);
        return process.output();
    }
}
