package dev.botyard.examples;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a bot and the service, so that a test can spoil a chosen request. */
final class Relay implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    enum Fate {
        PASS,
        /** Refused with {@code Retry-After: 1}, unseen by the service. */
        BUSY,
        /** Carried out, but the connection drops in place of the answer. */
        ANSWER_LOST,
        /** Carried out, but the connection drops half way through the answer. */
        ANSWER_CUT
    }

    interface Judge {
        /** Is asked before each request, such as {@code POST /v1/games}, is passed on. */
        Fate of(String request) throws IOException, InterruptedException;
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final URI service;
    private final Judge judge;

    Relay(URI service, Judge judge) throws IOException {
        this.service = service;
        this.judge = judge;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    /** The server drops the connection when this throws. */
    private void handle(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        try {
            Fate fate = judge.of(
                    exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath());
            if (fate == Fate.BUSY) {
                exchange.getResponseHeaders().add("Retry-After", "1");
                exchange.sendResponseHeaders(503, -1);
            } else {
                passOn(exchange, body, fate);
            }
            exchange.close();
        } catch (InterruptedException closing) {
            throw new IOException(closing);
        }
    }

    private void passOn(HttpExchange exchange, byte[] body, Fate fate) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(service.resolve(exchange.getRequestURI()))
                .method(exchange.getRequestMethod(), BodyPublishers.ofByteArray(body));
        for (String name : List.of("Authorization", "Content-Type", "Idempotency-Key")) {
            exchange.getRequestHeaders().getOrDefault(name, List.of()).forEach(value -> request.header(name, value));
        }
        var answer = HTTP.send(request.build(), BodyHandlers.ofByteArray());
        if (fate != Fate.ANSWER_LOST) {
            int length = answer.body().length;
            exchange.sendResponseHeaders(answer.statusCode(), length);
            exchange.getResponseBody().write(answer.body(), 0, fate == Fate.PASS ? length : length / 2);
            exchange.getResponseBody().flush();
        }
        if (fate != Fate.PASS) {
            throw new IOException("Dropped on purpose");
        }
    }
}
