package dev.botyard.service.play;

/** A game is waiting until its seats are full, then active, then finished. */
public enum Status {
    WAITING,
    ACTIVE,
    FINISHED
}
