package dev.botyard.http;

import dev.botyard.engine.text.Spelling;
import dev.botyard.http.admission.Admission;
import dev.botyard.http.admission.AdmittedRequest;
import dev.botyard.http.json.Body;
import dev.botyard.http.json.JsonBinder;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.service.players.Credential;
import dev.botyard.service.players.Operator;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;

/** The request being answered: who sent it, and what it holds. */
@RequestScoped
public class Call {
    private static final Pattern BEARER = Pattern.compile("bearer +(\\S+) *", Pattern.CASE_INSENSITIVE);
    private static final Pattern NO_CODING = Pattern.compile("(?:identity|[,\\s])*+", Pattern.CASE_INSENSITIVE);

    private final RoutingContext request;
    private final Players players;
    private final Operator operator;
    private final JsonBinder binder;
    private @Nullable Player viewer;
    private @Nullable String key;

    Call(RoutingContext request, Players players, Operator operator, JsonBinder binder) {
        this.request = request;
        this.players = players;
        this.operator = operator;
        this.binder = binder;
    }

    /** Runs before every route, so that a wrong key never passes for a spectator. */
    @ServerRequestFilter
    void authenticate() {
        String header = header(HttpHeaders.AUTHORIZATION.toString());
        if (header == null) {
            return;
        }
        try {
            viewer = holderOf(header);
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNAVAILABLE) {
                admitted().keyRefused();
            }
            throw refusal;
        }
        if (viewer != null) {
            admitted().keyAccepted(viewer);
        }
    }

    /** Null for the operator, who is no player. */
    private @Nullable Player holderOf(String header) {
        Matcher bearer = BEARER.matcher(header);
        if (!bearer.matches()) {
            throw unauthenticated("invalid_key", "The Authorization header must be `Bearer <apiKey>`.");
        }
        key = bearer.group(1);
        return operator.hasKey(key)
                ? null
                : players.withKey(key).orElseThrow(() -> unauthenticated("invalid_key", whyUnknown(bearer.group(1))));
    }

    /** Null for a spectator with no key. */
    public @Nullable Player viewer() {
        return viewer;
    }

    /** A player or an app. */
    public Player account() {
        if (viewer == null) {
            throw keyRequired();
        }
        return viewer;
    }

    public Player player() {
        Player account = account();
        if (account.isApp()) {
            throw Refusal.forbidden("players_only", "An app cannot do this itself. Use a token of one of its players.");
        }
        return account;
    }

    /** A player who may change their own account, which a token may not. */
    public Player accountOwner() {
        Player player = player();
        if (Credential.of(key()) == Credential.TOKEN) {
            throw Refusal.forbidden(
                    "managed_account", "A token only plays. Whoever issued it looks after this account.");
        }
        return player;
    }

    public Player app() {
        Player account = account();
        if (!account.isApp()) {
            throw Refusal.forbidden(
                    "apps_only", "This route needs an app's key, which the operator makes with POST /v1/apps.");
        }
        return account;
    }

    /** Reads the request, and refuses it unless the operator sent it. */
    public <T> T fromOperator(Supplier<T> reader) {
        if (key == null) {
            throw unauthenticated("key_required", operator.whatItsRoutesNeed());
        }
        T request = reader.get();
        operator.require(key);
        return request;
    }

    /** A player's key, or the operator's. */
    public String key() {
        if (key == null) {
            throw keyRequired();
        }
        return key;
    }

    public AdmittedRequest admitted() {
        return Admission.admitted(request);
    }

    public @Nullable String header(String name) {
        return request.request().getHeader(name);
    }

    public String path() {
        return request.normalizedPath();
    }

    public Query query() {
        return new Query(request.queryParams());
    }

    /** For a PUT to check where it stores, and for a GET that has a tag. */
    public Precondition precondition() {
        return Preconditions.of(request.request().headers());
    }

    /** Each route that changes something reads this first, so it also refuses a request that may not be acted on. */
    public Body body() {
        Preconditions.requireOfUntagged(request);
        return bodyForTagged();
    }

    /** In place of {@link #body}, for a route that checks the {@link #precondition} against what it stores. */
    public Body bodyForTagged() {
        byte[] bytes = Admission.bodyOf(request);
        String codings = String.join(",", request.request().headers().getAll(HttpHeaders.CONTENT_ENCODING));
        if (bytes.length > 0 && !NO_CODING.matcher(codings).matches()) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_COMPRESSION,
                    "unsupported_media_type",
                    "The body's Content-Encoding is " + Spelling.quote(codings)
                            + ". Send it uncompressed, without that header.");
        }
        return new Body(header(HttpHeaders.CONTENT_TYPE.toString()), bytes, binder);
    }

    private String whyUnknown(String bearer) {
        return switch (Credential.of(bearer)) {
            case TOKEN -> "This token has expired, or was revoked. Ask whoever issued it for a new one.";
            case APP_KEY -> "No app has this key. It may have been replaced.";
            case PLAYER_KEY ->
                path().startsWith("/v1/apps")
                        ? "This is neither an app's key nor the operator's."
                                + (operator.isOff() ? " " + operator.whatItsRoutesNeed() : "")
                        : "No player has this API key. POST /v1/players gives one.";
        };
    }

    private static Refusal keyRequired() {
        return unauthenticated("key_required", "Send `Authorization: Bearer <apiKey>`. POST /v1/players gives a key.");
    }

    private static Refusal unauthenticated(String code, String detail) {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, code, detail);
    }
}
