/** Stored games, their types, turns and programs. */
@NullMarked
package dev.botyard.http.play;

import org.jspecify.annotations.NullMarked;
