package dev.botyard.http.mining;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Event;
import dev.botyard.engine.Game;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningEvent;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.http.adapter.EventView;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameTypeView;
import dev.botyard.http.adapter.ProgramRequest;
import dev.botyard.http.adapter.ProgramView;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mining Duel over HTTP. */
public final class MiningAdapter implements GameAdapter<MiningRequest> {
    @Override
    public Game game() {
        return Mining.GAME;
    }

    @Override
    public GameTypeView describe() {
        Map<String, Number> limits = Map.of(
                "blocks", MiningProgram.MAX_BLOCKS,
                "loopTimes", MiningProgram.MAX_LOOP_TIMES,
                "sourceBytes", MiningProgram.MAX_SOURCE_BYTES,
                "boardSide", Board.MAX_SIDE);
        return GameTypeView.of(
                game(), "Mining Duel", MiningGlossary.blocks(), List.of(), List.of(), limits, MiningGlossary.members());
    }

    @Override
    public Rules rules(@Nullable MiningRequest member) {
        return member == null || member.rules() == null
                ? MiningRules.DEFAULT
                : InvalidInput.within("/rules", () -> MiningRules.of(requireNonNull(member.rules())));
    }

    @Override
    public Start start(@Nullable MiningRequest member, Rules rules, int turn, Seed seed, boolean simulation) {
        MiningSetup setup = requireNonNullElse(member, MiningRequest.EMPTY).setup((MiningRules) rules, turn);
        return new Start(simulation ? setup.startSimulation(seed) : setup.start(seed), setup.givesPosition());
    }

    @Override
    public MiningRequest setup(Position position, boolean withSecrets) {
        return MiningRequest.of((MiningPosition) position);
    }

    @Override
    public boolean hasScripts() {
        return false;
    }

    @Override
    public Program program(ProgramRequest request) {
        request.requireSourceOr("blocks");
        return request.source() != null
                ? MiningProgram.fromText(request.source())
                : MiningProgram.fromBlocks(requireNonNull(request.blocks()));
    }

    @Override
    public ProgramView sentView(Program program) {
        String source = ((MiningProgram) program).source();
        return source == null ? playedView(program) : new ProgramView(null, source, null);
    }

    /** Always blocks: events point into them, and a text's comments stay its owner's. */
    @Override
    public ProgramView playedView(Program played) {
        return new ProgramView(((MiningProgram) played).blocks(), null, null);
    }

    @Override
    public Object positionView(Position position, Sight sight) {
        return MiningView.of((MiningPosition) position);
    }

    @Override
    public EventView eventView(Event event) {
        return MiningEvents.view((MiningEvent) event);
    }
}
