package dev.botyard.engine.chance;

/** The source of one purpose's streams. Making a key costs a hash and opening a stream nearly nothing. */
public record Key(long bits) {
    /** The stream for one level, turn or other index. Streams are independent, so no state is ever stored. */
    public RandomStream stream(long index) {
        return new RandomStream(RandomStream.mix(bits + index));
    }
}
