package dev.botyard.http.steps;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.Json;
import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import dev.botyard.service.steps.State;
import dev.botyard.service.steps.Stepper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the items of one request, so that all are known to be good before any is played. */
final class StepsReader {
    /** Compiled, they take many times this much of the heap, and all are kept until the request ends. */
    private static final int MOST_SCRIPT_CHARACTERS = 512 * 1024;

    private record Use(ProgramJson program, Rules rules) {}

    private final GameModules modules;
    private final GameAdapter<?> game;
    private final Player player;
    private final Reviewer reviewer;

    /** So that a script is compiled once, however many items play it. */
    private final Map<ProgramJson, Program> known = new HashMap<>();

    /** Each review of a script waits for a core, so none is repeated. */
    private final Map<Use, Program> accepted = new HashMap<>();

    private int characters;
    private int scriptCharacters;

    StepsReader(GameModules modules, GameAdapter<?> game, Player player, Reviewer reviewer) {
        this.modules = modules;
        this.game = game;
        this.player = player;
        this.reviewer = reviewer;
    }

    List<Stepper.Step> read(@Nullable List<StepsRequest.Item> given) {
        List<StepsRequest.Item> items = Inputs.required(given, "/items");
        if (items.isEmpty() || items.size() > Stepper.MOST_STEPS) {
            throw new InvalidInput(
                    "/items",
                    "wrong_count",
                    "`items` must hold 1 to " + Stepper.MOST_STEPS + " games, not " + items.size() + ".");
        }
        List<Stepper.Step> steps = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            String pointer = "/items/" + index;
            steps.add(step(Inputs.required(items.get(index), pointer), pointer));
        }
        return steps;
    }

    private Stepper.Step step(StepsRequest.Item item, String pointer) {
        String text = item.state();
        State state = InvalidInput.within(pointer, () -> text == null ? begin(item) : resume(item, text));
        boolean onlyBegins =
                text == null && (item.programs() == null || item.programs().isEmpty());
        if (onlyBegins || state.ending() != null) {
            return new Stepper.Step(state, List.of());
        }
        return new Stepper.Step(
                state, programs(item.programs(), state.position().rules(), pointer + "/programs"));
    }

    private State begin(StepsRequest.Item item) {
        if (item.seed() == null) {
            throw new InvalidInput("", "required", "An item needs a `seed` to begin a game, or a `state` to go on.");
        }
        Map<String, Object> values = rulesOf(item);
        if (values == null) {
            GameChoice.Opening opening =
                    GameChoice.of(modules, game.type(), item.setups()).open(item.seed(), item.turn(), true);
            return new State(opening.seed(), opening.position(), null);
        }
        refuseAPosition(
                item,
                "`rules`, which begin at the seed's own start. A position has its rules in `" + game.type() + "`.");
        Seed seed = GameChoice.seed(item.seed());
        Rules rules = InvalidInput.within("/rules", () -> game.rules(values));
        return new State(seed, game.start(rules, seed), null);
    }

    private State resume(StepsRequest.Item item, String text) {
        String beside = "`state`, which holds the whole game.";
        refuse("seed", item.seed(), beside);
        refuse("rules", rulesOf(item), beside);
        refuseAPosition(item, beside);
        return new StateText(game).read(text);
    }

    /** Generated clients may send an empty map for one that they do not use. */
    private static @Nullable Map<String, Object> rulesOf(StepsRequest.Item item) {
        return item.rules() == null || item.rules().isEmpty() ? null : item.rules();
    }

    private static void refuseAPosition(StepsRequest.Item item, String beside) {
        refuse("turn", item.turn(), beside);
        item.setups().forEach((type, setup) -> refuse(type, setup, beside));
    }

    private static void refuse(String member, @Nullable Object value, String beside) {
        if (value != null) {
            throw new InvalidInput("/" + member, "wrong_member", "`" + member + "` does not belong beside " + beside);
        }
    }

    private List<Program> programs(@Nullable List<ProgramJson> sent, Rules rules, String pointer) {
        List<ProgramJson> given = Inputs.required(sent, pointer);
        int seats = game.game().seats();
        if (given.size() != seats) {
            throw new InvalidInput(
                    pointer,
                    "wrong_count",
                    "`programs` must hold one program per seat: " + seats + ", not " + given.size() + ".");
        }
        List<Program> checked = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            String own = pointer + "/" + seat;
            checked.add(accept(Inputs.required(given.get(seat), own), rules, own));
        }
        return checked;
    }

    private Program accept(ProgramJson sent, Rules rules, String pointer) {
        return accepted.computeIfAbsent(
                new Use(sent, rules),
                use -> reviewer.accept(
                        player, pointer, () -> known.computeIfAbsent(sent, this::readNew), rules::reviewSubmission));
    }

    private Program readNew(ProgramJson sent) {
        Program program = sent.sent().readWithBots(game);
        int size = Json.write(sent).length();
        characters += size;
        scriptCharacters += program.isScript() ? size : 0;
        if (scriptCharacters > MOST_SCRIPT_CHARACTERS) {
            throw new InvalidInput(
                    "",
                    "too_many_scripts",
                    "The different scripts of one request may have 512 KiB together, and this one passes that.");
        }
        RequestMemory.expect(RequestMemory.Use.POSITION, characters);
        return program;
    }
}
