package dev.botyard.faults;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Takes an app's webhooks on a loopback port. It refuses some, so that retries too must outlast the faults. */
final class Receiver implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int REFUSES_ONE_IN = 5;

    /** Only early posts are refused, so that the end of a run does not wait for their retries. */
    private static final int EARLY_POSTS = 50;

    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 100);
    private final Collection<JsonNode> accepted = new ConcurrentLinkedQueue<>();
    private final AtomicInteger posts = new AtomicInteger();
    private final Tally tally;

    Receiver(Tally tally) throws IOException {
        this.tally = tally;
        server.createContext("/hooks", this::receive);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hooks";
    }

    /** With repeats. */
    List<JsonNode> accepted() {
        return List.copyOf(accepted);
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode event = JSON.readTree(exchange.getRequestBody());
            int number = posts.incrementAndGet();
            boolean refused = number <= EARLY_POSTS && number % REFUSES_ONE_IN == 0;
            if (refused) {
                tally.add("webhooks refused");
            } else {
                accepted.add(event);
            }
            exchange.sendResponseHeaders(refused ? 500 : 204, -1);
        }
    }
}
