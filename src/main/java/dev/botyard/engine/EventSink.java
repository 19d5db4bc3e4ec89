package dev.botyard.engine;

/** Receives a turn's events in order. */
@FunctionalInterface
public interface EventSink {
    EventSink NONE = new EventSink() {
        @Override
        public void accept(Event event) {}

        @Override
        public boolean listening() {
            return false;
        }
    };

    void accept(Event event);

    /** False when events would be dropped, so that a batch run need not make them. */
    default boolean listening() {
        return true;
    }
}
