package dev.botyard.http;

import dev.botyard.engine.Message;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import dev.botyard.service.players.Receipts;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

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
     * @param change makes the change, and shows its result to the consumer before it commits
     */
    public <T> Response answer(Object request, Function<Consumer<T>, T> change, Function<T, Receipt> present) {
        Player player = call.player();
        String key = call.header(HEADER);
        Receipt receipt;
        if (key == null) {
            receipt = present.apply(change.apply(result -> {}));
        } else if (KEY.matcher(key).matches()) {
            receipt = receipts.once(
                    player,
                    key,
                    call.path() + Json.writeSorted(request),
                    keep -> present.apply(change.apply(result -> keep.accept(present.apply(result)))));
        } else {
            throw new InvalidParameter(
                    HEADER, Message.of("", "bad_key", "`" + HEADER + "` must be 1 to 255 ASCII characters."));
        }
        return Replies.json(receipt.status(), player, receipt.body())
                .header(HttpHeaders.LOCATION, receipt.location())
                .build();
    }
}
