package dev.botyard.http.contests;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Call;
import dev.botyard.http.Idempotency;
import dev.botyard.http.json.Json;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.entrants.Entrants;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.Receipt;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joining by a code. In a class of its own, so that no other method takes {@code join} for a contest's id. */
@Path(ContestPaths.CONTESTS + "/join")
public class JoinResource {
    record JoinRequest(@Nullable String code, @Nullable String name) {}

    record JoinedView(
            @JsonUnwrapped ContestView contest, @Nullable List<MessageView> warnings) {}

    private final Call call;
    private final Entrants entrants;
    private final Idempotency idempotency;

    JoinResource(Call call, Entrants entrants, Idempotency idempotency) {
        this.call = call;
        this.entrants = entrants;
        this.idempotency = idempotency;
    }

    @POST
    public Response join() {
        Player player = call.player();
        JoinRequest request = call.body().json(JoinRequest.class);
        String code = Inputs.required(request.code(), "/code");
        String name = requireNonNullElse(request.name(), player.name());
        // The player's own name may be older than a rule for names.
        if (!name.equals(player.name())) {
            Players.checkName(name, "/name");
        }
        return idempotency.answer(
                request, () -> entrants.join(code, player, name), contest -> receipt(contest, request.name()));
    }

    /** Joining again succeeds, so that it is safe to repeat. It must not undo a name that the organiser corrected. */
    private static Receipt receipt(Contest contest, @Nullable String wanted) {
        String kept = requireNonNull(requireNonNull(contest.entrant()).name());
        List<MessageView> warnings = wanted == null || wanted.equals(kept)
                ? null
                : List.of(MessageView.of(Message.of(
                        "/name",
                        "name_kept",
                        "You are in this contest already, as " + Spelling.quote(kept)
                                + ". Only its organiser can change that name.")));
        return new Receipt(200, null, Json.write(new JoinedView(ContestView.of(contest), warnings)));
    }
}
