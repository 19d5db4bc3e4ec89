/** Internal to Mining Duel: the house bots and their searches. */
@NullMarked
package dev.botyard.engine.mining.bots;

import org.jspecify.annotations.NullMarked;
