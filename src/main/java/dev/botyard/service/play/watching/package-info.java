/** Reading games at once or when they change, and the games that need a player. */
@NullMarked
package dev.botyard.service.play.watching;

import org.jspecify.annotations.NullMarked;
