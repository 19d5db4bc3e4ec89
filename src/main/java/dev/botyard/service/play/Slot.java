package dev.botyard.service.play;

import java.util.UUID;

/** One seat's place in one turn of a game. */
public record Slot(UUID game, int turn, int seat) {}
