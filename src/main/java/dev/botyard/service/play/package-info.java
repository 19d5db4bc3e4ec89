/** What a game module gives, and the values in which all services speak of stored games. */
@NullMarked
package dev.botyard.service.play;

import org.jspecify.annotations.NullMarked;
