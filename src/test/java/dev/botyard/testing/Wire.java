package dev.botyard.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Sends the service under test what an HTTP library would refuse to send, or would put right. */
public final class Wire {
    private Wire() {}

    public static Answer send(User user, String method, String target, String body, String... headers) {
        return send(RestAssured.port, user, method, target, body, headers);
    }

    public static Answer send(int port, User user, String method, String target, String body, String... headers) {
        StringBuilder request = new StringBuilder(method + " " + target + " HTTP/1.1\r\nHost: localhost\r\n");
        user.headers().forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
        Stream.of(headers).forEach(header -> request.append(header + "\r\n"));
        request.append("\r\n").append(body);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(request.toString().getBytes(ISO_8859_1));
            return Contract.checked(
                    method,
                    target,
                    read(new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1))));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Answer chunked(User user, String target, String body) {
        String chunks = Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n";
        return send(user, "POST", target, chunks, "Content-Type: application/json", "Transfer-Encoding: chunked");
    }

    private static Answer read(BufferedReader in) throws IOException {
        int status = Integer.parseInt(in.readLine().split(" ")[1]);
        Map<String, String> headers = new HashMap<>();
        for (String line = in.readLine(); !line.isEmpty(); line = in.readLine()) {
            String[] header = line.split(": ?", 2);
            headers.put(header[0].toLowerCase(Locale.ROOT), header[1]);
        }
        byte[] body = new byte[Integer.parseInt(headers.getOrDefault("content-length", "0"))];
        for (int i = 0; i < body.length; i++) {
            body[i] = (byte) in.read();
        }
        return new Answer(status, headers, new String(body, UTF_8));
    }
}
