package dev.botyard.http;

import dev.botyard.engine.Message;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import dev.botyard.service.players.Receipts;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers a POST that changes something, once per {@code Idempotency-Key}. */
@Singleton
public class Idempotency {
    private static final String HEADER = "Idempotency-Key";
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    private final Call call;
    private final Receipts receipts;

    Idempotency(Call call, Receipts receipts) {
        this.call = call;
        this.receipts = receipts;
    }

    /**
     * Makes the change and answers with its result, or gives the answer that this key got before.
     *
     * @param request the body as it was read, so that its layout and encoding do not make it another request
     * @param change is not asked for when the key has an answer
     */
    public <T> Response answer(Object request, Supplier<PendingChange<T>> change, Function<T, Receipt> present) {
        return attempt(request).answer(change, present);
    }

    /** For a request that waits before it is answered. The result may be used on any thread. */
    public Attempt attempt(Object request) {
        Player player = call.account();
        String key = call.header(HEADER);
        if (key != null && !KEY.matcher(key).matches()) {
            throw new InvalidParameter(
                    HEADER, Message.of("", "bad_key", "`" + HEADER + "` must be 1 to 255 ASCII characters."));
        }
        return new Attempt(player, key, key == null ? "" : call.path() + Json.writeSorted(request));
    }

    /** One arrival of a request, with or without a key. */
    public final class Attempt {
        private final Player player;
        private final @Nullable String key;
        private final String request;

        private Attempt(Player player, @Nullable String key, String request) {
            this.player = player;
            this.key = key;
            this.request = request;
        }

        /** The answer that this key got before, if any. */
        public Optional<Response> earlier() {
            return key == null
                    ? Optional.empty()
                    : receipts.earlier(player, key, request).map(this::reply);
        }

        /** As {@link Idempotency#answer}. */
        public <T> Response answer(Supplier<PendingChange<T>> change, Function<T, Receipt> present) {
            return reply(
                    key == null
                            ? present.apply(change.get().commit())
                            : receipts.once(player, key, request, change, present));
        }

        private Response reply(Receipt receipt) {
            return Replies.json(receipt.status(), player, receipt.body())
                    .header(HttpHeaders.LOCATION, receipt.location())
                    .build();
        }
    }
}
