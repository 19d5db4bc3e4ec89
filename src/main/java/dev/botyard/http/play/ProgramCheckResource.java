package dev.botyard.http.play;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rules;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Path("/v1/programs/check")
public class ProgramCheckResource {
    record CheckRequest(
            @Nullable String type,
            @Nullable ProgramJson program,
            @ModuleMembers(ModuleMembers.Part.SETUP) Map<String, Object> setups) {}

    record VerdictView(boolean valid, @Nullable Integer cost, List<MessageView> errors, List<MessageView> warnings) {}

    private final Call call;
    private final Reviewer reviewer;
    private final GameModules modules;

    ProgramCheckResource(Call call, Reviewer reviewer, GameModules modules) {
        this.call = call;
        this.reviewer = reviewer;
        this.modules = modules;
    }

    /** A program is valid when a submission of it would be accepted. */
    @POST
    public Response check() {
        Player player = call.account();
        CheckRequest request = call.body().json(CheckRequest.class);
        GameChoice<?> choice = GameChoice.of(modules, request.type(), request.setups());
        Review review = review(choice.adapter(), choice.rules(), Inputs.required(request.program(), "/program"));
        return Replies.ok(
                player,
                new VerdictView(review.valid(), review.cost(), views(review.errors()), views(review.warnings())));
    }

    private Review review(GameAdapter<?> adapter, Rules rules, ProgramJson program) {
        try {
            return reviewer.review(call.account(), program.sent().readAs(adapter), rules::reviewSubmission);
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
