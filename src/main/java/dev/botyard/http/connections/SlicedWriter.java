package dev.botyard.http.connections;

import dev.botyard.platform.compute.HeapBudget;
import io.netty.handler.codec.http2.Http2Error;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Writes to one reader a slice at a time, so that a slow one pins no copy, and cuts off one that has stalled. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
public final class SlicedWriter implements HeapBudget.Reader {
    public static final int SLICE_BYTES = 16 * 1024;
    private static final Duration CHECK = Duration.ofSeconds(1);

    /** While the frames under way to all streams' readers add up to more than this, a stall of one check is too long. */
    private static final long CROWDED_BYTES = 32L * 1024 * 1024;

    private static final AtomicLong FRAMES_UNDER_WAY = new AtomicLong();

    private final Vertx vertx;
    private final HttpServerRequest request;
    private final Duration patience;
    private volatile long lastTaken = System.nanoTime();

    public SlicedWriter(Vertx vertx, HttpServerRequest request, Duration patience) {
        this.vertx = vertx;
        this.request = request;
        this.patience = patience;
    }

    /** A stream's frame. Succeeds once the network has taken all of it, and fails if the reader left or was cut off. */
    public Future<Void> write(byte[] frame) {
        FRAMES_UNDER_WAY.addAndGet(frame.length);
        return new Transfer(frame, frame.length, () -> FRAMES_UNDER_WAY.get() > CROWDED_BYTES)
                .start()
                .andThen(outcome -> FRAMES_UNDER_WAY.addAndGet(-frame.length));
    }

    /**
     * A whole answer, of more than one slice.
     *
     * @param letGo runs when the bytes are no longer held, which is before the reader has the last of them and can ask
     *     for more
     */
    public void end(byte[] answer, Runnable letGo) {
        int lastSlice = (answer.length - 1) / SLICE_BYTES * SLICE_BYTES;
        Buffer last = slice(answer, lastSlice, answer.length - lastSlice);
        new Transfer(answer, lastSlice, () -> false).start().onComplete(outcome -> {
            letGo.run();
            if (outcome.succeeded()) {
                request.response().end(last);
            }
        });
    }

    @Override
    public long stalledNanos() {
        return System.nanoTime() - lastTaken;
    }

    /** Drops what is unsent. An orderly close would wait for the reader to take it. */
    @Override
    public void cutOff() {
        var connection = ((ConnectionBase) request.connection()).channelHandlerContext();
        connection.executor().execute(() -> {
            if (request.version() != HttpVersion.HTTP_2) {
                connection.close();
            } else if (!request.response().closed()) {
                request.response().reset(Http2Error.CANCEL.code());
            }
        });
    }

    private static Buffer slice(byte[] bytes, int offset, int length) {
        return Buffer.buffer(length).appendBytes(bytes, offset, length);
    }

    /** The bytes up to {@code end}, on their way. */
    private final class Transfer {
        private final byte[] bytes;
        private final int end;
        private final BooleanSupplier crowded;
        private final Promise<Void> written = Promise.promise();

        Transfer(byte[] bytes, int end, BooleanSupplier crowded) {
            this.bytes = bytes;
            this.end = end;
            this.crowded = crowded;
        }

        Future<Void> start() {
            writeFrom(0);
            return written.future();
        }

        private void writeFrom(int offset) {
            HttpServerResponse response = request.response();
            lastTaken = System.nanoTime();
            if (offset == end) {
                written.tryComplete();
                return;
            }
            if (response.closed() || response.ended()) {
                written.tryFail("The reader has left");
                return;
            }
            int length = Math.min(SLICE_BYTES, end - offset);
            long watchdog = watch();
            response.write(slice(bytes, offset, length)).onComplete(outcome -> {
                vertx.cancelTimer(watchdog);
                if (outcome.failed()) {
                    written.tryFail(outcome.cause());
                } else {
                    // As a task of its own, or a fast reader would deepen the stack and keep the loop to itself.
                    vertx.runOnContext(next -> writeFrom(offset + length));
                }
            });
        }

        private long watch() {
            AtomicInteger checks = new AtomicInteger();
            return vertx.setPeriodic(CHECK.toMillis(), timer -> {
                if (CHECK.multipliedBy(checks.incrementAndGet()).compareTo(patience) >= 0 || crowded.getAsBoolean()) {
                    vertx.cancelTimer(timer);
                    cutOff();
                    written.tryFail("The reader has stalled");
                }
            });
        }
    }
}
