/** How Factory Escape is stored. */
@NullMarked
package dev.botyard.service.games.escape;

import org.jspecify.annotations.NullMarked;
