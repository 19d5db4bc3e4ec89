package dev.botyard.http.analysis;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rules;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.ProgramRequest;
import dev.botyard.http.escape.EscapeRequest;
import dev.botyard.http.games.GameChoice;
import dev.botyard.http.games.GameTypes;
import dev.botyard.http.mining.MiningRequest;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.games.Reviewer;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Path("/v1/programs/check")
public class ProgramCheckResource {
    record CheckRequest(
            @Nullable String type,
            @Nullable ProgramRequest program,
            @Nullable MiningRequest mining,
            @Nullable EscapeRequest escape)
            implements GameTypes.Typed {}

    record VerdictView(boolean valid, @Nullable Integer cost, List<MessageView> errors, List<MessageView> warnings) {}

    private final Call call;
    private final Reviewer reviewer;

    ProgramCheckResource(Call call, Reviewer reviewer) {
        this.call = call;
        this.reviewer = reviewer;
    }

    /** A program is valid when a submission of it would be accepted. */
    @POST
    public Response check() {
        Player player = call.player();
        CheckRequest request = call.body().json(CheckRequest.class);
        GameChoice<?> choice = GameTypes.chosenBy(request);
        Review review = review(choice.adapter(), choice.rules(), Inputs.required(request.program(), "/program"));
        return Replies.ok(
                player,
                new VerdictView(review.valid(), review.cost(), views(review.errors()), views(review.warnings())));
    }

    private Review review(GameAdapter<?> adapter, Rules rules, ProgramRequest program) {
        try {
            return reviewer.review(call.player(), adapter.program(program), rules::reviewSubmission);
        } catch (InvalidInput unreadable) {
            return new Review(null, unreadable.messages(), List.of());
        }
    }

    private static List<MessageView> views(List<Message> messages) {
        return messages.stream()
                .map(message -> MessageView.of(message.under("/program")))
                .toList();
    }
}
