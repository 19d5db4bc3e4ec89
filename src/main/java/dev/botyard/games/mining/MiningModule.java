package dev.botyard.games.mining;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.botyard.engine.Event;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.MiningEvent;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningScript;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.engine.mining.RawBlock;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.http.adapter.EventView;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameAdapter.Sight;
import dev.botyard.http.adapter.GameTypeView;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.batches.EvaluatedGame;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.tournaments.TournamentGame;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mining Duel, as the service offers it. */
@Singleton
@Priority(20)
public class MiningModule implements GameAdapter<MiningRequest>, TournamentGame, EvaluatedGame {
    private static final TypeReference<List<RawBlock>> BLOCKS = new TypeReference<>() {};

    private final MiningCodec codec = new MiningCodec();

    @Override
    public GameCodec codec() {
        return codec;
    }

    @Override
    public String name() {
        return "Mining Duel";
    }

    @Override
    public String clockRule() {
        return "turnSeconds";
    }

    @Override
    public String anchorBot() {
        return "greedy";
    }

    @Override
    public GameTypeView describe() {
        Map<String, Number> limits = new HashMap<>(Limits.byName());
        limits.putAll(Map.of(
                "blocks", MiningProgram.MAX_BLOCKS,
                "loopTimes", MiningProgram.MAX_LOOP_TIMES,
                "sourceBytes", MiningProgram.MAX_SOURCE_BYTES,
                "boardSide", Board.MAX_SIDE));
        return GameTypeView.of(
                this, MiningGlossary.blocks(), MiningGlossary.sensors(), List.of(), limits, MiningGlossary.members());
    }

    @Override
    public Rules rules(Map<String, Object> values) {
        return MiningRules.of(values);
    }

    @Override
    public Position start(Rules rules, Seed seed) {
        return MiningSetup.of((MiningRules) rules).start(seed);
    }

    /** The board is the round's. The chests are the duel's own, so it gives away nothing of another. */
    @Override
    public Position startOfRound(Rules rules, Seed shared, Seed own) {
        MiningPosition drawn = (MiningPosition) start(rules, shared);
        List<MiningSetup.GivenRobot> robots = drawn.robots().stream()
                .map(robot -> new MiningSetup.GivenRobot(robot.at(), robot.facing(), null, null, List.of()))
                .toList();
        return new MiningSetup(drawn.rules(), 1, null, drawn.board().rows(), robots, List.of()).start(own);
    }

    @Override
    public Class<MiningRequest> setupType() {
        return MiningRequest.class;
    }

    @Override
    public @Nullable Map<String, Object> rulesIn(MiningRequest member) {
        return member.rules();
    }

    @Override
    public Start start(@Nullable MiningRequest member, Rules rules, int turn, Seed seed, boolean simulation) {
        MiningRequest request = requireNonNullElse(member, MiningRequest.EMPTY);
        MiningSetup setup = request.setup((MiningRules) rules, turn);
        MiningPosition drawn = simulation ? setup.startSimulation(seed) : setup.start(seed);
        MiningPosition start = request.withScripts(drawn);
        return new Start(start, setup.givesPosition() || !start.scripts().equals(drawn.scripts()));
    }

    @Override
    public MiningRequest setup(Position position, Sight sight) {
        return MiningRequest.of((MiningPosition) position, sight);
    }

    @Override
    public void check(Position position, Seed seed) {
        GameAdapter.super.check(position, seed);
        List<ScriptMemory> scripts = ((MiningPosition) position).scripts();
        for (int seat = 0; seat < game().seats(); seat++) {
            Inputs.inRange(scripts.get(seat).operationsUsed(), 0, Limits.OPERATIONS_PER_GAME, "/operationsUsed");
        }
    }

    @Override
    public Program fromSource(String source) {
        return MiningProgram.fromText(source);
    }

    @Override
    public String scriptMember() {
        return "script";
    }

    @Override
    public Program fromScript(String source) {
        return new MiningScript(source);
    }

    @Override
    public String sourceOf(Program script) {
        return ((MiningScript) script).source();
    }

    @Override
    public String programMember() {
        return "blocks";
    }

    @Override
    public Type programMemberType() {
        return BLOCKS.getType();
    }

    @Override
    @SuppressWarnings("unchecked") // It was bound to BLOCKS.
    public Program fromMember(Object blocks) {
        return MiningProgram.fromBlocks((List<@Nullable RawBlock>) blocks);
    }

    @Override
    public ProgramJson sentView(Program program) {
        if (program instanceof MiningScript script) {
            return ProgramJson.ofScript(script.source());
        }
        String source = ((MiningProgram) program).source();
        return source == null ? playedView(program) : ProgramJson.ofSource(source);
    }

    /** Always blocks: events point into them, and a text's comments stay its owner's. */
    @Override
    public ProgramJson playedView(Program played) {
        return ProgramJson.ofMember(this, ((MiningProgram) played).blocks());
    }

    @Override
    public ProgramJson plainView(Program played) {
        return ProgramJson.ofMember(this, withoutIds(((MiningProgram) played).blocks()));
    }

    @Override
    public Object positionView(Position position, Sight sight) {
        return MiningView.of((MiningPosition) position, sight);
    }

    @Override
    public EventView eventView(Event event) {
        return MiningEvents.view((MiningEvent) event);
    }

    private static List<RawBlock> withoutIds(List<RawBlock> blocks) {
        return blocks.stream()
                .map(block -> new RawBlock(
                        block.op(), block.times(), block.body() == null ? null : withoutIds(block.body()), null))
                .toList();
    }
}
