package dev.botyard.http.admission;

import dev.botyard.http.LargeAnswer;
import dev.botyard.http.connections.SlicedWriter;
import dev.botyard.http.problems.Problem;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.StreamSettings;
import dev.botyard.platform.compute.HeapBudget;
import dev.botyard.platform.compute.RequestMemory;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** What a request passes on the event loop before it gets a worker thread: its rate, its upload and its queue. */
@ApplicationScoped // Quarkus makes filters before it reads the settings, so this must be a lazy proxy.
public class Admission {
    private static final String ADMITTED = AdmittedRequest.class.getName();
    private static final String UPLOAD = Upload.class.getName();

    private final Limits limits;
    private final LimitSettings settings;
    private final StreamSettings sending;
    private final RequestMemory memory;

    Admission(Limits limits, LimitSettings settings, StreamSettings sending, RequestMemory memory) {
        this.limits = limits;
        this.settings = settings;
        this.sending = sending;
        this.memory = memory;
    }

    public static AdmittedRequest admitted(RoutingContext context) {
        return context.get(ADMITTED);
    }

    public static byte[] bodyOf(RoutingContext context) {
        return context.<Upload>get(UPLOAD).bytes();
    }

    /** Not part of {@link RequestGate}: Quarkus REST fails on an HTTP/2 request that was read before it took over. */
    @ServerRequestFilter(preMatching = true)
    Uni<Response> admit(RoutingContext context, ResteasyReactiveContainerRequestContext rest) {
        AdmittedRequest admitted = new AdmittedRequest(limits, context);
        try {
            admitted.arrive();
        } catch (Refusal overLimit) {
            Upload.drain(context.request());
            throw overLimit;
        }
        Upload upload = new Upload(context, admitted.payer());
        context.put(ADMITTED, admitted).put(UPLOAD, upload);
        memory.chargeTo(admitted::payer);
        // Not when the connection closes, or hanging up would free a place whose work goes on.
        rest.getServerRequestContext().registerCompletionCallback(failure -> {
            upload.release();
            admitted.leave();
        });
        return Uni.createFrom()
                .emitter(answer -> upload.read(settings.uploadTime())
                        .compose(problem -> problem.isPresent()
                                ? Future.succeededFuture(problem)
                                : admitted.awaitPlace().map(Optional.<Problem>empty()))
                        .onComplete(
                                problem -> answer.complete(
                                        problem.isPresent()
                                                ? problem.get().reply().build()
                                                : null),
                                answer::fail));
    }

    /**
     * The room for the work is freed before the answer leaves, so that the caller's next request finds it. This is the
     * last filter, so that the others see the answer's bytes.
     */
    @ServerResponseFilter(priority = 0)
    void release(RoutingContext context, ContainerResponseContext response) {
        memory.release();
        if (response.getEntity() instanceof byte[] body
                && body.length > SlicedWriter.SLICE_BYTES
                && !context.request().method().equals(HttpMethod.HEAD)) {
            HeapBudget.Claim claim = memory.claimForAnswer();
            if (claim != null) {
                response.setEntity(new LargeAnswer(context, body, claim, sending.patience()));
            }
        }
    }
}
