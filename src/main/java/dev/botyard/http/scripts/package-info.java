/** The routes of a player's saved scripts. */
@NullMarked
package dev.botyard.http.scripts;

import org.jspecify.annotations.NullMarked;
