package dev.botyard.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Asks for a long game's stream, and then takes nothing. */
public final class StalledReader {
    /** The heaps make each turn about 30 KB, and all of them far more than the sockets' buffers hold. */
    public static final String GAME = """
            {"type": "escape", "seed": "s", "escape": {"rules": {"width": 200, "turnLimit": 1000},
             "player": {"x": 0, "y": 0}, "stairs": {"x": 9, "y": 0}, "heaps": [%s]}}""".formatted(IntStream.range(200, 2200)
            .mapToObj(cell -> "{\"x\": %d, \"y\": %d}".formatted(cell % 200, cell / 200))
            .collect(Collectors.joining(", ")));

    private static final Duration LONG = Duration.ofSeconds(60);

    private StalledReader() {}

    /**
     * @param game the path of a finished {@link #GAME}
     * @param waiters how many places the service holds
     */
    public static void assertCutOffWithoutAnEnd(int port, String game, Callable<Integer> waiters) throws IOException {
        await().atMost(LONG).until(waiters, count -> count == 0);
        try (Socket socket = new Socket()) {
            socket.setReceiveBufferSize(4096);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            socket.getOutputStream()
                    .write(("GET " + game + "/events?afterTurn=0 HTTP/1.1\r\nHost: localhost\r\n\r\n")
                            .getBytes(ISO_8859_1));
            await().atMost(LONG).until(waiters, count -> count == 1);
            await().atMost(LONG).until(waiters, count -> count == 0);

            socket.setSoTimeout((int) LONG.toMillis());
            String received = new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
            assertThat(received.contains("event: turn")).isTrue();
            assertThat(received.contains("event: end")).isFalse();
        }
    }
}
