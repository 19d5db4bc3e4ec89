/** Deadlines and expiry, with no client connected. */
@NullMarked
package dev.botyard.service.play.clock;

import org.jspecify.annotations.NullMarked;
