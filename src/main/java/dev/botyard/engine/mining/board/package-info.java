/** Internal to Mining Duel: the tiles and robots in play, and the rules of a single action. */
@NullMarked
package dev.botyard.engine.mining.board;

import org.jspecify.annotations.NullMarked;
