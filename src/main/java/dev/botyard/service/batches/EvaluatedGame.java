package dev.botyard.service.batches;

import dev.botyard.service.play.GameModule;

/** A game that players may evaluate programs in: alone if it has one seat, and against an opponent if it has two. */
public interface EvaluatedGame extends GameModule {}
