package dev.botyard.games.nim;

import dev.botyard.engine.Event;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.http.adapter.EventView;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameTypeView;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameCodec;
import io.quarkus.arc.properties.IfBuildProperty;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;

/** Offers {@link Nim}, in the tests that ask for it. docs/add-a-game.md walks through this class. */
@Singleton
@Priority(1)
@IfBuildProperty(name = "nim.offered", stringValue = "true")
class NimModule implements GameAdapter<NimModule.Setup>, DuelGame {
    /** The {@code nim} member of requests and answers. */
    record Setup(Map<String, Object> rules, Integer left) {}

    private final NimCodec codec = new NimCodec();

    @Override
    public GameCodec codec() {
        return codec;
    }

    @Override
    public String name() {
        return "Nim";
    }

    @Override
    public GameTypeView describe() {
        return GameTypeView.of(this, List.of(), List.of(), List.of(), Map.of("take", 3), Map.of());
    }

    @Override
    public String clockRule() {
        return Nim.SECONDS.name();
    }

    @Override
    public Rules rules(Map<String, Object> values) {
        return Nim.Settings.of(values);
    }

    @Override
    public Position start(Rules rules, Seed seed) {
        return start(null, rules, 1, seed, false).position();
    }

    @Override
    public Start start(Setup member, Rules rules, int turn, Seed seed, boolean simulation) {
        Nim.Settings settings = (Nim.Settings) rules;
        boolean given = member != null && member.left() != null;
        int left = given ? Inputs.inRange(member.left(), 1, settings.stones(), "/left") : settings.stones();
        return new Start(new Nim.Heap(settings, turn, left, List.of(0, 0)), given);
    }

    @Override
    public Class<Setup> setupType() {
        return Setup.class;
    }

    @Override
    public Map<String, Object> rulesIn(Setup member) {
        return member.rules();
    }

    @Override
    public Setup setup(Position position, Sight sight) {
        return new Setup(position.rules().values(), ((Nim.Heap) position).left());
    }

    @Override
    public void check(Position position, Seed seed) {
        GameAdapter.super.check(position, seed);
        Inputs.inRange(((Nim.Heap) position).taken().size(), 2, 2, "/taken");
    }

    @Override
    public Program fromSource(String source) {
        return new Nim.Take(Integer.parseInt(Inputs.oneOf(List.of("1", "2", "3"), source.strip(), "/source")));
    }

    @Override
    public String programMember() {
        return "take";
    }

    @Override
    public Type programMemberType() {
        return Integer.class;
    }

    @Override
    public Program fromMember(Object take) {
        return new Nim.Take((Integer) take);
    }

    @Override
    public ProgramJson sentView(Program program) {
        return playedView(program);
    }

    @Override
    public ProgramJson playedView(Program played) {
        return ProgramJson.ofMember(this, ((Nim.Take) played).stones());
    }

    @Override
    public Object positionView(Position position, Sight sight) {
        return setup(position, sight);
    }

    @Override
    public EventView eventView(Event event) {
        Nim.Taken taken = (Nim.Taken) event;
        return new EventView("taken").with("seat", taken.seat()).with("stones", taken.stones());
    }
}
