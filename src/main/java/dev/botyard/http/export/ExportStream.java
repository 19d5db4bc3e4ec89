package dev.botyard.http.export;

import dev.botyard.http.admission.Admission;
import dev.botyard.http.admission.AdmittedRequest;
import dev.botyard.http.connections.SlicedWriter;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.HeapBudget;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;

/** Sends an export. It asks for the next part only once the reader has taken the last, and holds nothing else meanwhile. */
final class ExportStream {
    private static final Logger LOG = Logger.getLogger(ExportStream.class);

    private final Context loop;
    private final SlicedWriter writer;
    private final HeapBudget.Claim claim;
    private final AdmittedRequest request;
    private final ExportLines lines;
    private final HttpServerResponse response;
    private final Promise<Void> over = Promise.promise();

    ExportStream(RoutingContext http, Duration patience, HeapBudget.Claim claim, ExportLines lines) {
        this.loop = http.vertx().getOrCreateContext();
        this.writer = new SlicedWriter(http.vertx(), http.request(), patience);
        this.claim = claim;
        this.request = Admission.admitted(http);
        this.lines = lines;
        this.response = http.response();
    }

    /** Completes when the answer has ended or has been broken off. */
    Future<Void> run(byte[] firstPart) {
        loop.runOnContext(start -> send(firstPart));
        return over.future();
    }

    private void send(byte[] part) {
        claim.keepUntilSent(part.length, writer);
        writer.write(part).onComplete(outcome -> {
            claim.release();
            if (outcome.failed() || response.closed()) {
                breakOff();
            } else if (lines.isDone()) {
                response.end().onComplete(ended -> over.complete());
            } else {
                Future.fromCompletionStage(request.resume(lines::nextPart), loop)
                        .onComplete(this::send, this::fail);
            }
        });
    }

    private void fail(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (!(cause instanceof Refusal)) {
            LOG.error("An export failed", cause);
        }
        breakOff();
    }

    /** The connection goes first, or Quarkus would end the answer as if it were whole. */
    private void breakOff() {
        writer.cutOff();
        loop.runOnContext(afterwards -> over.complete());
    }
}
