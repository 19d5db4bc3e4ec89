package dev.botyard.service.play;

/** An unlisted game is seen by whoever has its id, and listed only for its host and players. */
public enum Visibility {
    PUBLIC,
    UNLISTED
}
