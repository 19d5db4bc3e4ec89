package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Debian's nginx with the shipped configuration, of which only the two addresses are changed. */
public final class Nginx {
    public static final Path SHIPPED = Path.of("nginx", "botyard.conf");
    private static final Path PROGRAM = Path.of("/usr/sbin/nginx");

    /** One process, which writes only to its folder. Debian turns gzip on too. */
    private static final String MAIN = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                access_log off;
                client_body_temp_path body;
                proxy_temp_path proxy;
                fastcgi_temp_path fastcgi;
                scgi_temp_path scgi;
                uwsgi_temp_path uwsgi;
                gzip on;
                gzip_types *;
                include botyard.conf;
            }
            """;

    private Nginx() {}

    /** Gives the address at which it serves the service, with no slash at the end. */
    public static URI start(Sandbox sandbox, URI service) throws IOException {
        Needs.met(Files.isExecutable(PROGRAM), "Debian's nginx");
        String address = "127.0.0.1:" + Sandbox.freePort();
        String shipped = Files.readString(SHIPPED);
        assertThat(shipped).contains("listen 80;", "server 127.0.0.1:8080");
        Path folder = Files.createDirectory(sandbox.root().resolve("nginx"));
        Files.writeString(folder.resolve("nginx.conf"), MAIN);
        Files.writeString(
                folder.resolve("botyard.conf"),
                shipped.replace("127.0.0.1:8080", service.getAuthority())
                        .replace("listen 80;", "listen " + address + ";"));
        ServiceProcess nginx = sandbox.launch(
                        List.of(PROGRAM.toString(), "-e", "stderr", "-p", folder + "/", "-c", "nginx.conf"))
                .start();
        // It writes this file once it listens.
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(folder.resolve("nginx.pid"))
                        .as(nginx.output())
                        .exists());
        return URI.create("http://" + address + "/botyard");
    }
}
