package dev.botyard.http.classes;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.http.players.PlayerView;
import dev.botyard.platform.Refusal;
import dev.botyard.service.classes.PupilCodes;
import dev.botyard.service.classes.SignIns;
import dev.botyard.service.players.Credential;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Signing in with a pupil's code, and out again. */
@Path("/v1/sign-ins")
public class SignInsResource {
    record SignInRequest(@Nullable String code) {}

    record ClassName(UUID id, String name) {}

    record SignInView(
            String token,
            @Nullable String expiresAt,
            @Nullable PlayerView player,
            @JsonProperty("class") ClassName schoolClass) {}

    private final Call call;
    private final SignIns signIns;

    SignInsResource(Call call, SignIns signIns) {
        this.call = call;
        this.signIns = signIns;
    }

    @POST
    public Response signIn() {
        String code = Inputs.required(call.body().json(SignInRequest.class).code(), "/code");
        if (!PupilCodes.isWellFormed(code)) {
            call.admitted().codeMistyped();
            throw refused(
                    "mistyped_code", "This code has a typing error. Compare all 14 letters and digits with your slip.");
        }
        SignIns.SignIn done = call.admitted()
                .tryCode(() -> signIns.withCode(code))
                .orElseThrow(() -> refused("wrong_code", "No pupil has this code. Ask your teacher for a new one."));
        SignInView view = new SignInView(
                done.token().token(),
                Json.time(done.token().expiresAt()),
                PlayerView.of(done.player()),
                new ClassName(done.classId(), done.className()));
        return Replies.unstored(Replies.json(201, null, Json.write(view)));
    }

    @DELETE
    @Path("/current")
    public Response signOut() {
        Player player = call.player();
        call.body().json(EmptyRequest.class);
        if (Credential.of(call.key()) != Credential.TOKEN) {
            throw Refusal.forbidden(
                    "not_a_token", "Only a token can be ended. POST /v1/players/me/key replaces an API key.");
        }
        signIns.end(call.key());
        return Replies.empty(204, player).build();
    }

    private static Refusal refused(String code, String detail) {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, code, detail);
    }
}
