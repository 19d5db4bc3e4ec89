package dev.botyard.http.steps;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.botyard.engine.Ending;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.JsonItems;
import dev.botyard.http.play.ResultView;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import dev.botyard.service.steps.Stepper;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Path("/v1/steps")
public class StepsResource {
    private static final int LARGEST_ANSWER_BYTES = 8 * 1024 * 1024;

    record StepsView(String type, List<?> results) {}

    record StepView(
            String state,
            int turn,
            List<Integer> points,
            boolean finished,
            @Nullable ResultView result,
            @JsonAnyGetter Map<String, Object> position) {

        static StepView of(GameAdapter<?> game, Stepper.Outcome outcome) {
            Position position = outcome.state().position();
            Ending ending = outcome.state().ending();
            return new StepView(
                    new StateText(game).write(outcome.state()),
                    position.turn(),
                    outcome.points(),
                    ending != null,
                    ResultView.of(ending, ending == null ? null : ending.error()),
                    game.positionMember(position, GameAdapter.Sight.OWNER));
        }
    }

    private final Call call;
    private final Stepper stepper;
    private final Reviewer reviewer;
    private final GameModules modules;

    StepsResource(Call call, Stepper stepper, Reviewer reviewer, GameModules modules) {
        this.call = call;
        this.stepper = stepper;
        this.reviewer = reviewer;
        this.modules = modules;
    }

    @POST
    public Response step() {
        Player player = call.account();
        StepsRequest request = call.body().json(StepsRequest.class);
        GameAdapter<?> game = GameAdapter.of(modules.named(GameModule.class, request.type()));
        List<Stepper.Step> steps = new StepsReader(modules, game, player, reviewer).read(request.items());
        JsonItems results = new JsonItems();
        stepper.run(player, game.game(), steps, outcome -> add(results, StepView.of(game, outcome)));
        return Replies.ok(player, new StepsView(game.type(), results.items()));
    }

    private static void add(JsonItems results, StepView result) {
        int index = results.items().size();
        results.add(result);
        if (results.bytes() > LARGEST_ANSWER_BYTES) {
            throw new InvalidInput(
                    "/items/" + index,
                    "answer_too_large",
                    "The answer would pass 8 MiB at item " + index + ". Send fewer items in one request.");
        }
    }
}
