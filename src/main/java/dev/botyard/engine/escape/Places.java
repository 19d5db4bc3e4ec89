package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import java.util.Arrays;
import java.util.List;

/** A list of places that does not box them. */
final class Places {
    private int[] places = new int[16];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return places[index];
    }

    void set(int index, int place) {
        places[index] = place;
    }

    void add(int place) {
        if (size == places.length) {
            places = Arrays.copyOf(places, 2 * size);
        }
        places[size++] = place;
    }

    void keepFirst(int count) {
        size = count;
    }

    List<Cell> cells() {
        return Arrays.stream(places, 0, size).mapToObj(Grid::cell).toList();
    }
}
