package dev.botyard.http.connections;

import io.netty.handler.codec.http2.Http2Connection;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import io.netty.handler.codec.http2.Http2Exception;
import io.netty.handler.codec.http2.Http2FrameListener;
import io.netty.handler.codec.http2.Http2RemoteFlowController;
import io.netty.handler.codec.http2.Http2Stream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Follows the frames and streams of an HTTP/2 connection, whose client can stall an answer by granting it no window. */
final class Http2 extends Protocol {
    private static final long PER_STREAM = 4 * 1024;

    private final Http2ConnectionHandler handler;
    private final Http2Connection connection;
    private final Http2Connection.PropertyKey largestWrite;
    private @Nullable Http2FrameListener listener;

    Http2(Http2ConnectionHandler handler) {
        this.handler = handler;
        this.connection = handler.connection();
        this.largestWrite = connection.newKey();
        var sending = connection.remote();
        sending.flowController(observe(Http2RemoteFlowController.class, sending.flowController(), this::noteWrite));
        afterReceiving();
    }

    /** Vert.x puts in another listener when the client's first settings come. */
    @Override
    void afterReceiving() {
        if (handler.decoder().frameListener() != listener) {
            listener = observe(Http2FrameListener.class, handler.decoder().frameListener(), frame -> decoded());
            handler.decoder().frameListener(listener);
            decoded();
        }
    }

    @Override
    boolean busy() {
        return connection.numActiveStreams() > uploads();
    }

    @Override
    int uploads() {
        return (int) sum(stream -> stream.state().remoteSideOpen() ? 1 : 0);
    }

    /** Netty does not tell how much waits. An answer is one write, or one slice at a time, so its largest will do. */
    @Override
    long heldBack() {
        Http2RemoteFlowController flow = connection.remote().flowController();
        return sum(stream -> flow.hasFlowControlled(stream) ? PER_STREAM + largestWriteTo(stream) : 0);
    }

    private void noteWrite(Object @Nullable [] arguments) {
        if (arguments != null
                && arguments.length == 2
                && arguments[0] instanceof Http2Stream stream
                && arguments[1] instanceof Http2RemoteFlowController.FlowControlled write) {
            stream.setProperty(largestWrite, Math.max(largestWriteTo(stream), write.size()));
        }
    }

    private int largestWriteTo(Http2Stream stream) {
        Integer bytes = stream.getProperty(largestWrite);
        return bytes == null ? 0 : bytes;
    }

    private long sum(ToLongFunction<Http2Stream> measure) {
        long[] sum = {0};
        try {
            connection.forEachActiveStream(stream -> {
                sum[0] += measure.applyAsLong(stream);
                return true;
            });
        } catch (Http2Exception impossible) {
            throw new IllegalStateException(impossible);
        }
        return sum[0];
    }

    /** The same object, but the arguments of each call are shown to the observer first. */
    private static <T> T observe(Class<T> type, T target, Consumer<Object @Nullable []> observer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    observer.accept(arguments);
                    try {
                        return method.invoke(target, arguments);
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getTargetException();
                    }
                }));
    }
}
