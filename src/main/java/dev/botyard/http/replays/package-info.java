/** Replay files: their format, writing one from a finished game, and reading one back to verify or watch it. */
@NullMarked
package dev.botyard.http.replays;

import org.jspecify.annotations.NullMarked;
