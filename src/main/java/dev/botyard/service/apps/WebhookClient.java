package dev.botyard.service.apps;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.botyard.service.play.StoredJson;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Posts one event as Standard Webhooks specifies. It holds no thread, follows no redirect and reads no body. */
final class WebhookClient {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    /** Completes with a sentence that says why it failed, or empty once it is delivered. */
    CompletableFuture<Optional<String>> post(DeliveryRepository.Claim claim, FeedEvent event) {
        return CompletableFuture.completedFuture(event)
                .thenCompose(ready -> http.sendAsync(request(claim, ready), HttpResponse.BodyHandlers.ofInputStream()))
                .thenApply(WebhookClient::judge)
                .exceptionally(failure ->
                        Optional.of(describe(failure instanceof CompletionException ? failure.getCause() : failure)));
    }

    private static HttpRequest request(DeliveryRepository.Claim claim, FeedEvent event) {
        String id = event.id().toString();
        long timestamp = Instant.now().getEpochSecond();
        String body = StoredJson.write(event);
        String signatures = Stream.concat(Stream.of(claim.secret()), Stream.ofNullable(claim.oldSecret()))
                .map(secret -> sign(secret, id, timestamp, body))
                .collect(Collectors.joining(" "));
        return HttpRequest.newBuilder(URI.create(claim.url()))
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .header("User-Agent", "Botyard")
                .header("webhook-id", id)
                .header("webhook-timestamp", Long.toString(timestamp))
                .header("webhook-signature", signatures)
                .POST(HttpRequest.BodyPublishers.ofString(body, UTF_8))
                .build();
    }

    private static String sign(String secret, String id, long timestamp, String body) {
        try {
            return new Webhook(secret).sign(id, timestamp, body);
        } catch (WebhookSigningException | EmptyWebhookSecretException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Optional<String> judge(HttpResponse<InputStream> reply) {
        IOUtils.closeQuietly(reply.body());
        int status = reply.statusCode();
        String advice = status / 100 == 3 ? " A redirect is not followed." : "";
        return status / 100 == 2 ? Optional.empty() : Optional.of("The receiver answered " + status + "." + advice);
    }

    /** Never in the failure's own words, which may quote what the receiver sent. */
    private static String describe(@Nullable Throwable failure) {
        if (failure instanceof HttpTimeoutException) {
            return "The receiver did not answer within " + PATIENCE.toSeconds() + " seconds.";
        }
        if (failure instanceof SSLException) {
            return "No TLS connection could be made. Check the receiver's certificate.";
        }
        return failure instanceof ConnectException
                ? "The receiver could not be reached."
                : "The receiver's answer was cut short, or could not be read.";
    }
}
