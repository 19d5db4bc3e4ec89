package dev.botyard.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A TCP link between two loopback ports, which can be cut at a chosen message or fall silent. */
final class Proxy implements AutoCloseable {
    /** Sees one connection's bytes, a character each. Returning false drops them and cuts the connection. */
    interface Tap {
        Tap NONE = new Tap() {};

        default boolean toServer(String bytes) {
            return true;
        }

        default boolean toClient(String bytes) {
            return true;
        }
    }

    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket listener = new ServerSocket(0, 200, LOOPBACK);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final IntSupplier target;
    private final Supplier<Tap> taps;

    /** Odd while the link is silent. A connection carries bytes only in the era in which it was made. */
    private final AtomicInteger era = new AtomicInteger();

    Proxy(IntSupplier target, Supplier<Tap> taps) throws IOException {
        this.target = target;
        this.taps = taps;
        threads.submit(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    /** The URL of the database behind this proxy, in clear text so that a tap can read along. */
    String jdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port() + "/botyard?sslmode=disable";
    }

    /** Swallows every byte until the result is closed. As after a failover, only new connections work then. */
    AutoCloseable silence() {
        era.incrementAndGet();
        return era::incrementAndGet;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            threads.submit(() -> connect(client));
        }
    }

    private Void connect(Socket client) throws IOException {
        int born = era.get();
        Tap tap = taps.get();
        try (client;
                Socket server = new Socket(LOOPBACK, target.getAsInt())) {
            threads.submit(() -> pump(server, client, born, tap::toClient));
            return pump(client, server, born, tap::toServer);
        }
    }

    private Void pump(Socket from, Socket to, int born, Predicate<String> passes) throws IOException {
        byte[] buffer = new byte[16_384];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            int length;
            while ((length = from.getInputStream().read(buffer)) > 0) {
                if (born % 2 == 1 || born != era.get()) {
                    continue;
                }
                if (!passes.test(new String(buffer, 0, length, ISO_8859_1))) {
                    break;
                }
                to.getOutputStream().write(buffer, 0, length);
            }
        }
        return null;
    }
}
