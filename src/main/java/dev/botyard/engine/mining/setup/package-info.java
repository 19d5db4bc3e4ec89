/** Internal to Mining Duel: draws a seed's starting position, and checks one that a user gives. */
@NullMarked
package dev.botyard.engine.mining.setup;

import org.jspecify.annotations.NullMarked;
