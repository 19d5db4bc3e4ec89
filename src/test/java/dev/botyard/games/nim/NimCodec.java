package dev.botyard.games.nim;

import dev.botyard.engine.Game;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.StoredJson;
import java.util.List;
import java.util.Map;

/** Nim's positions and programs as stored JSON. */
final class NimCodec implements GameCodec {
    record StoredHeap(Map<String, Object> rules, int turn, int left, List<Integer> taken) {}

    record StoredTake(int take) {}

    @Override
    public Game game() {
        return Nim.GAME;
    }

    @Override
    public String writePosition(Position position) {
        Nim.Heap heap = (Nim.Heap) position;
        return StoredJson.write(new StoredHeap(heap.rules().values(), heap.turn(), heap.left(), heap.taken()));
    }

    @Override
    public Position readPosition(String stored) {
        StoredHeap heap = StoredJson.read(stored, StoredHeap.class);
        return new Nim.Heap(Nim.Settings.of(heap.rules()), heap.turn(), heap.left(), heap.taken());
    }

    @Override
    public String writeProgram(Program program) {
        return StoredJson.write(new StoredTake(((Nim.Take) program).stones()));
    }

    @Override
    public Program readProgram(String stored) {
        return new Nim.Take(StoredJson.read(stored, StoredTake.class).take());
    }
}
