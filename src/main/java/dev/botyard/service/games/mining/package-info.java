/** How Mining Duel is stored. */
@NullMarked
package dev.botyard.service.games.mining;

import org.jspecify.annotations.NullMarked;
