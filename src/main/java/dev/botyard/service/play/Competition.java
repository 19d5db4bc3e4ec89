package dev.botyard.service.play;

/** What a game counts for when the server, and no player, has made it. */
public enum Competition {
    RATED,
    CONTEST
}
