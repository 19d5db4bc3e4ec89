/** Pairing players for rated duels. */
@NullMarked
package dev.botyard.service.matchmaking;

import org.jspecify.annotations.NullMarked;
