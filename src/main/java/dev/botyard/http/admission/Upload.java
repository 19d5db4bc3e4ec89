package dev.botyard.http.admission;

import dev.botyard.http.connections.HeaderSizes;
import dev.botyard.http.problems.Problem;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.HeapBudget;
import dev.botyard.platform.compute.RequestMemory;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Optional;

/** A body as it arrives, holding no thread. Its size, its time and the memory of all uploads together are limited. */
final class Upload {
    static final int LARGEST = 4 * 1024 * 1024;
    static final Problem TOO_LARGE = Problem.of(413, "body_too_large", "A request body may be at most 4 MiB.");

    /** A move needs no room of its own, so no flood of uploads keeps it out. */
    private static final int FREE_BYTES = 8 * 1024;

    private static final long SHARE =
            Math.max(2L * LARGEST, Runtime.getRuntime().maxMemory() / 32);
    private static final HeapBudget BUDGET = new HeapBudget(3 * SHARE, SHARE);

    /** Large heads have room of their own, since a long poll keeps its head for as long as it waits. */
    private static final HeapBudget HEADS = new HeapBudget(2 * SHARE, SHARE);

    /** A client that sends its whole body before it reads would see a reset, not the answer, unless the body is taken. */
    private static final long MOST_DRAINED = 16L * LARGEST;

    private final RoutingContext context;
    private final HttpServerRequest request;
    private final HeapBudget.Claim claim;
    private final HeapBudget.Claim head;
    private final long headCost;
    private final Promise<Optional<Problem>> outcome = Promise.promise();
    private Buffer body = Buffer.buffer();
    private volatile int room;

    Upload(RoutingContext context, Object payer) {
        this.context = context;
        this.request = context.request();
        this.claim = BUDGET.claimFor(payer);
        this.head = HEADS.claimFor(payer);
        this.headCost = HeaderSizes.cost(request);
    }

    /** Completes with the problem that stopped the upload, if any. */
    Future<Optional<Problem>> read(Duration longest) {
        if (headCost > HeaderSizes.ORDINARY && !grow(head, headCost)) {
            return outcome.future();
        }
        if (request.isEnded()) {
            outcome.complete(Optional.empty());
        } else if (makeRoom((int) declaredLength(request))) {
            Vertx vertx = context.vertx();
            long timer = vertx.setTimer(Math.max(1, longest.toMillis()), fired -> giveUp(longest));
            outcome.future().onComplete(done -> vertx.cancelTimer(timer));
            request.handler(this::take)
                    .exceptionHandler(cut -> refuse(Problem.of(400, "bad_request", "The body was cut short.")))
                    .endHandler(end -> outcome.tryComplete(Optional.empty()))
                    .resume();
        }
        return outcome.future();
    }

    byte[] bytes() {
        RequestMemory.expect(RequestMemory.Use.BODY, body.length());
        return body.getBytes();
    }

    /** Lets go of the body too, since an idle connection remembers its last request. */
    void release() {
        if (headCost > HeaderSizes.ORDINARY) {
            head.release();
        }
        if (room > FREE_BYTES) {
            body = Buffer.buffer();
            claim.release();
        }
    }

    private void take(Buffer chunk) {
        int length = body.length() + chunk.length();
        if (length > LARGEST) {
            refuse(TOO_LARGE);
        } else if (length <= room || makeRoom(Math.min(2 * length, LARGEST))) {
            body.appendBuffer(chunk);
        }
    }

    private boolean makeRoom(int bytes) {
        if (bytes > FREE_BYTES && !grow(claim, bytes)) {
            return false;
        }
        room = bytes;
        return true;
    }

    private boolean grow(HeapBudget.Claim part, long bytes) {
        try {
            part.growTo(bytes);
            return true;
        } catch (Refusal full) {
            refuse(Problem.of(full));
            return false;
        }
    }

    private void giveUp(Duration longest) {
        if (request.version() != HttpVersion.HTTP_2) {
            request.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
            context.addBodyEndHandler(sent -> request.connection().close());
        }
        refuse(Problem.of(408, "upload_too_slow", "The body must arrive within " + longest.toSeconds() + " seconds."));
    }

    private void refuse(Problem problem) {
        if (!outcome.future().isComplete()) {
            drain(request);
            outcome.complete(Optional.of(problem));
        }
    }

    static void drain(HttpServerRequest request) {
        if (!request.isEnded()) {
            request.endHandler(null)
                    .handler(chunk -> {
                        if (request.bytesRead() > MOST_DRAINED) {
                            request.connection().close();
                        }
                    })
                    .resume();
        }
    }

    static long declaredLength(HttpServerRequest request) {
        // Netty has refused a length that is no number.
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return length == null ? 0 : Long.parseLong(length);
    }
}
