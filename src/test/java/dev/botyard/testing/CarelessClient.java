package dev.botyard.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Opens connections, sends what it is given, and reads nothing unless told to. Text stands for its bytes. */
public final class CarelessClient implements AutoCloseable {
    /** The answer is nearly 8 MiB, far more than the sockets' buffers hold. */
    public static final String LARGEST_TRACE =
            Trees.json("""
            {type: 'escape', seed: 's', count: 40, trace: true, escape: {%s},
             programs: [{source: 'if n is 0 { a = [] for n = 0; n < 10000; n = n + 1 { a[n] = 100000000000000000 } }'}]}""", ApiTest.EMPTY_FLOOR).toString();

    public static final String GET = "GET /v1/limits HTTP/1.1\r\nHost: localhost\r\n";

    private static final int HEADERS = 1;
    private static final int SETTINGS = 4;
    private static final int END_STREAM_AND_HEADERS = 5;

    /** Its one setting gives every stream a window of nothing, so no answer's body can leave. */
    public static final String HTTP2 = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(SETTINGS, 0, 0, "\0\4\0\0\0\0");

    private final int port;
    private final List<Socket> sockets = new ArrayList<>();

    public CarelessClient(int port) {
        this.port = port;
    }

    public static String post(User user, String path, String body) {
        return "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(path, user.headers().get("Authorization"), body.length(), body);
    }

    public static String http2Get(int stream, String path) {
        return frame(HEADERS, END_STREAM_AND_HEADERS, stream, "\202\206\4" + (char) path.length() + path + "\1\1x");
    }

    /** Frames of headers, none of which is the last. */
    public static String http2UnfinishedHead(int stream, int frames) {
        int continuation = 9;
        String padding = "x".repeat(16_000);
        return frame(HEADERS, 0, stream, padding)
                + frame(continuation, 0, stream, padding).repeat(frames - 1);
    }

    private static String frame(int type, int flags, int stream, String payload) {
        ByteBuffer head = ByteBuffer.allocate(9).putInt(payload.length() << 8 | type);
        return new String(head.put((byte) flags).putInt(stream).array(), ISO_8859_1) + payload;
    }

    public Socket open(String text) throws IOException {
        Socket socket = new Socket();
        sockets.add(socket);
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 60_000);
        socket.setSoTimeout(60_000);
        send(socket, text);
        return socket;
    }

    /** False if the server has dropped the connection, which it may do at any time. */
    public static boolean send(Socket socket, String text) throws IOException {
        try {
            socket.getOutputStream().write(text.getBytes(ISO_8859_1));
            return true;
        } catch (SocketException dropped) {
            return false;
        }
    }

    /** Reads up to the end of this text, and gives all that it read. */
    public static String readThrough(Socket socket, String end) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf(end, Math.max(0, text.length() - end.length())) < 0) {
            int next = socket.getInputStream().read();
            if (next < 0) {
                throw new IOException("The connection ended after: " + text);
            }
            text.append((char) next);
        }
        return text.toString();
    }

    /** Reads what is left, and tells whether the server ends the connection with no pause longer than this. */
    public static boolean ends(Socket socket, int millis) throws IOException {
        socket.setSoTimeout(millis);
        try {
            socket.getInputStream().transferTo(OutputStream.nullOutputStream());
            return true;
        } catch (SocketTimeoutException open) {
            return false;
        } catch (SocketException reset) {
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
