package dev.botyard.games.nim;

import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import java.util.ArrayList;
import java.util.List;

/** A game of {@link Nim} in play. */
final class NimMatch implements Match {
    private Nim.Heap heap;
    private List<Program> played = List.of();
    private Ending ending;

    NimMatch(Nim.Heap start) {
        heap = start;
    }

    @Override
    public void play(List<Program> programs, EventSink events) {
        played = programs;
        int left = heap.left();
        List<Integer> taken = new ArrayList<>(heap.taken());
        for (int place = 0; place < 2 && left > 0; place++) {
            int seat = (heap.turn() - 1 + place) % 2;
            int stones = Math.min(left, ((Nim.Take) programs.get(seat)).stones());
            left -= stones;
            taken.set(seat, taken.get(seat) + stones);
            events.accept(new Nim.Taken(seat, stones));
            ending = left == 0 ? Ending.won("last_stone", seat) : null;
        }
        heap = new Nim.Heap(heap.rules(), ending == null ? heap.turn() + 1 : heap.turn(), left, List.copyOf(taken));
    }

    @Override
    public Program played(int seat) {
        return played.get(seat);
    }

    @Override
    public Program houseBotProgram(String bot, int seat) {
        return new Nim.Take(3);
    }

    @Override
    public int turn() {
        return heap.turn();
    }

    @Override
    public int score(int seat) {
        return heap.score(seat);
    }

    @Override
    public Ending ending() {
        return ending;
    }

    @Override
    public Position position() {
        return heap;
    }

    @Override
    public long effort() {
        return heap.turn();
    }
}
