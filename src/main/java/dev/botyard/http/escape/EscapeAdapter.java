package dev.botyard.http.escape;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Event;
import dev.botyard.engine.Game;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.EscapeEvent;
import dev.botyard.engine.escape.EscapePosition;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.EscapeSetup;
import dev.botyard.engine.escape.Move;
import dev.botyard.engine.escape.ScriptGuide;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.escape.Sensor;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.http.adapter.EventView;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameTypeView;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ProgramRequest;
import dev.botyard.http.adapter.ProgramView;
import dev.botyard.service.games.escape.HostedEscape;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Factory Escape over HTTP. */
public final class EscapeAdapter implements GameAdapter<EscapeRequest> {
    @Override
    public Game game() {
        return HostedEscape.GAME;
    }

    @Override
    public GameTypeView describe() {
        List<GameTypeView.Term> sensors = Arrays.stream(Sensor.values())
                .map(sensor -> new GameTypeView.Term(Words.of(sensor), sensor.description()))
                .toList();
        List<GameTypeView.MoveView> moves = Arrays.stream(Move.values())
                .map(move -> new GameTypeView.MoveView(Words.of(move), move.code()))
                .toList();
        Map<String, Number> limits = Map.of(
                "sourceBytes", Limits.SOURCE_BYTES,
                "nesting", Limits.NESTING,
                "callDepth", Limits.CALL_DEPTH,
                "operationsPerTurn", Limits.OPERATIONS_PER_TURN,
                "operationsPerGame", Limits.OPERATIONS_PER_GAME,
                "arrayLength", Limits.ARRAY_LENGTH,
                "globalCells", Limits.GLOBAL_CELLS,
                "globalDepth", Limits.GLOBAL_DEPTH,
                "globalNameCharacters", Limits.GLOBAL_NAME_CHARACTERS);
        Map<String, Object> editing =
                new TreeMap<>(Map.of("language", ScriptGuide.vocabulary(), "starterScript", ScriptGuide.STARTER));
        return GameTypeView.of(game(), "Factory Escape", List.of(), sensors, moves, limits, editing);
    }

    @Override
    public Rules rules(@Nullable EscapeRequest member) {
        return member == null || member.rules() == null
                ? EscapeRules.DEFAULT
                : InvalidInput.within("/rules", () -> EscapeRules.of(requireNonNull(member.rules())));
    }

    @Override
    public Start start(@Nullable EscapeRequest member, Rules rules, int turn, Seed seed, boolean simulation) {
        EscapeSetup setup = requireNonNullElse(member, EscapeRequest.EMPTY).setup((EscapeRules) rules, turn);
        return new Start(setup.start(seed), setup.givesPosition());
    }

    @Override
    public EscapeRequest setup(Position position, boolean withSecrets) {
        return EscapeRequest.of((EscapePosition) position, withSecrets);
    }

    @Override
    public boolean hasScripts() {
        return true;
    }

    @Override
    public Program program(ProgramRequest request) {
        request.requireSourceOr("move");
        return request.source() != null
                ? new ScriptProgram(request.source())
                : Members.word(Move.class, request.move(), "/move");
    }

    @Override
    public ProgramView sentView(Program program) {
        return program instanceof ScriptProgram script
                ? new ProgramView(null, script.source(), null)
                : playedView(program);
    }

    @Override
    public ProgramView playedView(Program played) {
        return new ProgramView(null, null, Words.of((Move) played));
    }

    @Override
    public Object positionView(Position position, Sight sight) {
        return EscapeView.of((EscapePosition) position, sight);
    }

    @Override
    public EventView eventView(Event event) {
        return EscapeEvents.view((EscapeEvent) event);
    }
}
