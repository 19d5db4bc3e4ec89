/** Past turns, replayed from the stored moves. */
@NullMarked
package dev.botyard.service.play.history;

import org.jspecify.annotations.NullMarked;
