package dev.botyard.games.escape;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Event;
import dev.botyard.engine.Inputs;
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
import dev.botyard.engine.escape.Scoring;
import dev.botyard.engine.escape.ScriptGuide;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.escape.Sensor;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.http.adapter.EventView;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameTypeView;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.batches.EvaluatedGame;
import dev.botyard.service.leaderboards.LeaderboardGame;
import dev.botyard.service.play.GameCodec;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Factory Escape, as the service offers it. */
@Singleton
@Priority(10)
public class EscapeModule implements GameAdapter<EscapeRequest>, LeaderboardGame, EvaluatedGame {
    private static final List<GameTypeView.Term> HOUSE_BOTS = List.of(
            new GameTypeView.Term("idle", "It stands still."),
            new GameTypeView.Term("greedy", "It heads for the stairs, and teleports when a robot comes near."),
            new GameTypeView.Term("expert", "It works out where the robots go next, and lures them into crashes."));

    private final EscapeCodec codec = new EscapeCodec();

    @Override
    public GameCodec codec() {
        return codec;
    }

    @Override
    public String name() {
        return "Factory Escape";
    }

    @Override
    public GameTypeView describe() {
        List<GameTypeView.Term> sensors = Arrays.stream(Sensor.values())
                .map(sensor -> new GameTypeView.Term(Words.of(sensor), sensor.description()))
                .toList();
        List<GameTypeView.MoveView> moves = Arrays.stream(Move.values())
                .map(move -> new GameTypeView.MoveView(Words.of(move), move.code()))
                .toList();
        Map<String, Object> members = new TreeMap<>(Map.of(
                "language",
                ScriptGuide.vocabulary(),
                "starterScript",
                ScriptGuide.STARTER,
                "points",
                new TreeMap<>(Map.of("turn", Scoring.PER_TURN, "level", Scoring.PER_LEVEL, "robot", Scoring.PER_ROBOT)),
                "houseBotDescriptions",
                HOUSE_BOTS));
        return GameTypeView.of(this, List.of(), sensors, moves, Limits.byName(), members);
    }

    @Override
    public Rules rules(Map<String, Object> values) {
        return EscapeRules.of(values);
    }

    @Override
    public Position start(Rules rules, Seed seed) {
        return EscapeSetup.of((EscapeRules) rules).start(seed);
    }

    @Override
    public Class<EscapeRequest> setupType() {
        return EscapeRequest.class;
    }

    @Override
    public @Nullable Map<String, Object> rulesIn(EscapeRequest member) {
        return member.rules();
    }

    @Override
    public Start start(@Nullable EscapeRequest member, Rules rules, int turn, Seed seed, boolean simulation) {
        EscapeSetup setup = requireNonNullElse(member, EscapeRequest.EMPTY).setup((EscapeRules) rules, turn);
        return new Start(setup.start(seed), setup.givesPosition());
    }

    @Override
    public EscapeRequest setup(Position position, Sight sight) {
        return EscapeRequest.of((EscapePosition) position, sight.owns().test(0));
    }

    @Override
    public void check(Position position, Seed seed) {
        GameAdapter.super.check(position, seed);
        Inputs.inRange(((EscapePosition) position).operationsUsed(), 0, Limits.OPERATIONS_PER_GAME, "/operationsUsed");
    }

    @Override
    public Program fromSource(String source) {
        return new ScriptProgram(source);
    }

    @Override
    public String sourceOf(Program script) {
        return ((ScriptProgram) script).source();
    }

    @Override
    public String programMember() {
        return "move";
    }

    @Override
    public Type programMemberType() {
        return String.class;
    }

    @Override
    public Program fromMember(Object move) {
        return Inputs.oneOf(Move.class, (String) move, "/move");
    }

    @Override
    public ProgramJson sentView(Program program) {
        return program instanceof ScriptProgram script ? ProgramJson.ofSource(script.source()) : playedView(program);
    }

    @Override
    public ProgramJson playedView(Program played) {
        return ProgramJson.ofMember(this, Words.of((Move) played));
    }

    @Override
    public Map<String, Object> playMembers(Program played) {
        return playedView(played).members();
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
