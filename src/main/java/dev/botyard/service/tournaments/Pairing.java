package dev.botyard.service.tournaments;

/** Two contenders who meet, by their ids. The games are work for the newer one. */
record Pairing(long newer, long older) {
    static Pairing of(long one, long other) {
        return new Pairing(Math.max(one, other), Math.min(one, other));
    }
}
