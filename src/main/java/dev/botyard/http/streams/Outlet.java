package dev.botyard.http.streams;

import io.netty.handler.codec.http2.Http2Error;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Writes to one reader a slice at a time, so that a slow one pins a single frame, and cuts off one that has stalled. */
final class Outlet {
    private static final int SLICE_BYTES = 16 * 1024;
    private static final Duration CHECK = Duration.ofSeconds(1);

    /** While the frames under way to all readers add up to more than this, a stall of one check is too long. */
    private static final long CROWDED_BYTES = 32L * 1024 * 1024;

    private final Vertx vertx;
    private final HttpServerRequest request;
    private final Duration patience;
    private final AtomicLong bytesUnderWay;

    Outlet(Vertx vertx, HttpServerRequest request, Duration patience, AtomicLong bytesUnderWay) {
        this.vertx = vertx;
        this.request = request;
        this.patience = patience;
        this.bytesUnderWay = bytesUnderWay;
    }

    /** Succeeds once the network has taken all of it, and fails if the reader left or was cut off. */
    Future<Void> write(byte[] frame) {
        Promise<Void> written = Promise.promise();
        bytesUnderWay.addAndGet(frame.length);
        writeFrom(0, frame, written);
        return written.future().andThen(outcome -> bytesUnderWay.addAndGet(-frame.length));
    }

    /** Drops what is unsent. An orderly close would wait for the reader to take it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
    void cutOff() {
        if (request.version() == HttpVersion.HTTP_2) {
            request.response().reset(Http2Error.CANCEL.code());
        } else {
            ((ConnectionBase) request.connection()).channelHandlerContext().close();
        }
    }

    private void writeFrom(int offset, byte[] frame, Promise<Void> written) {
        if (offset == frame.length) {
            written.tryComplete();
            return;
        }
        if (request.response().closed() || request.response().ended()) {
            written.tryFail("The reader has left");
            return;
        }
        int length = Math.min(SLICE_BYTES, frame.length - offset);
        AtomicInteger checks = new AtomicInteger();
        long watchdog = vertx.setPeriodic(CHECK.toMillis(), timer -> {
            boolean outOfPatience = CHECK.multipliedBy(checks.incrementAndGet()).compareTo(patience) >= 0;
            if (outOfPatience || bytesUnderWay.get() > CROWDED_BYTES) {
                vertx.cancelTimer(timer);
                cutOff();
                written.tryFail("The reader has stalled");
            }
        });
        request.response()
                .write(Buffer.buffer(length).appendBytes(frame, offset, length))
                .andThen(outcome -> vertx.cancelTimer(watchdog))
                .onSuccess(sent -> writeFrom(offset + length, frame, written))
                .onFailure(written::tryFail);
    }
}
